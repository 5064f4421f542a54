"""Has mypy check each `@hookimpl` against its hook: `plugins = ["squares.lab.mypy_plugin"]`.

A hook takes any of its arguments, by name and in any order, which no annotation can say.
"""

from collections.abc import Callable, Iterator

from mypy.errorcodes import ErrorCode
from mypy.messages import format_type
from mypy.nodes import Decorator, RefExpr
from mypy.plugin import MethodContext, Plugin
from mypy.subtypes import is_subtype
from mypy.typeops import try_getting_instance_fallback
from mypy.types import CallableType, Type, flatten_nested_unions, get_proper_type

HOOK = ErrorCode("hook", "Check the arguments and the result of a hook", "Squares")

_HOOKIMPL = "squares.core.plugins.variant.hookimpl"
_HOOKSPECS = "squares.core.plugins.hookspecs.Hookspecs"


class HookChecks(Plugin):
    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return self._check if fullname.endswith(".HookimplMarker.__call__") else None

    def _check(self, call: MethodContext) -> Type:
        # The context is the decorator or, in older versions of mypy, all that it decorates.
        context = call.context
        decorators = context.decorators if isinstance(context, Decorator) else [context]
        if any(isinstance(each, RefExpr) and each.fullname == _HOOKIMPL for each in decorators):
            method = get_proper_type(call.arg_types[0][0])
            if isinstance(method, CallableType) and method.definition:
                for fault in self._faults(method.definition.name.lstrip("_"), method):
                    call.api.fail(fault, method.definition, code=HOOK)
        return call.default_return_type

    def _faults(self, name: str, written: CallableType) -> Iterator[str]:
        found = self.lookup_fully_qualified(f"{_HOOKSPECS}.{name}")
        spec = found.node.func.type if found and isinstance(found.node, Decorator) else None
        if not isinstance(spec, CallableType):
            yield f'There is no hook "{name}"'
        else:
            given = dict(zip(spec.arg_names[1:], spec.arg_types[1:], strict=True))
            for argument, kind in zip(written.arg_names, written.arg_types, strict=True):
                if argument in given and not is_subtype(given[argument], kind):
                    yield f'Argument "{argument}" of {name} {self._is(given[argument], kind)}'
                elif argument not in (*given, "self", None):
                    yield f'The hook {name} has no argument "{argument}"'
            # To mypy a string is an Iterable[str]. The engine wants a list of them.
            one_line = "builtins.str" in _classes(
                written.ret_type
            ) and "typing.Iterable" in _classes(spec.ret_type)
            if one_line or not is_subtype(written.ret_type, spec.ret_type):
                yield f"The result of {name} {self._is(spec.ret_type, written.ret_type)}"

    def _is(self, right: Type, wrong: Type) -> str:
        return f"is {format_type(right, self.options)}, not {format_type(wrong, self.options)}"


def _classes(kind: Type) -> set[str]:
    sides = (get_proper_type(side) for side in flatten_nested_unions([kind]))
    return {each.type.fullname for each in map(try_getting_instance_fallback, sides) if each}


def plugin(version: str) -> type[Plugin]:
    return HookChecks
