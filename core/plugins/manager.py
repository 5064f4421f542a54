"""Registering variants with pluggy, which finds their hooks and checks them against the specs."""

import inspect
from collections.abc import Iterable
from types import ModuleType

import pluggy

from squares.core.plugins.blaming import BadResultError, blame, describe
from squares.core.plugins.hookspecs import HOOKS, Hookspecs
from squares.core.plugins.introspection import hookimpl_opts, implements, members, parameters
from squares.core.plugins.variant import Variant, hookimpl
from squares.core.words import listed, suggestion


class VariantManager(pluggy.PluginManager):
    """The plugin manager of one set of rules."""

    def __init__(self, variants: Iterable[tuple[Variant, str]] = ()) -> None:
        """`variants` come in their order, the basic rules first, each with its package."""
        super().__init__("squares")
        self.add_hookspecs(Hookspecs)
        self.packages: dict[str, str] = {}
        self._unused: list[object] = []
        for variant, package in variants:
            self.add(variant, package)
            self._unused += _unused_hooks(variant, package)
            if not variant.requires and not self.get_hookcallers(self.get_plugin(variant.name)):
                fault = "cannot load: none of its methods is a hook with @hookimpl."
                raise blame(variant.name, package, fault)

    def add(self, variant: Variant, package: str) -> None:
        """Registers a variant, or raises a `VariantError` that names its mistake."""
        self.packages[variant.name] = package
        try:
            self.register(plugin := _as_plugin(variant), variant.name)
            self.check_pending()
            self._check(plugin, type(variant))
        except Exception as error:
            raise blame(variant.name, package, f"cannot load: {_reason(error, variant)}") from error

    def in_call_order(self, hook: str) -> list[pluggy.HookImpl]:
        """The basic rules, then those with `tryfirst`, the others, and those with `trylast`."""
        variants = list(self.packages)

        def place(impl: pluggy.HookImpl) -> tuple[bool, bool, bool, int]:
            index = variants.index(impl.plugin_name)
            return index > 0, impl.trylast, not impl.tryfirst, index

        found = getattr(self.hook, hook).get_hookimpls()
        used = (impl for impl in found if impl.function not in self._unused)
        return sorted(used, key=place)

    def _check(self, plugin: ModuleType, kind: type[Variant]) -> None:
        for caller in self.get_hookcallers(plugin) or ():
            impls = [impl for impl in caller.get_hookimpls() if impl.plugin is plugin]
            if caller.name == "board" and (impls[1:] or not implements(kind, "board")):
                raise BadResultError(
                    "board must be one method of its class, not set in __init__: "
                    "the board is chosen before any variant is made."
                )
            if caller.has_spec():
                for impl in impls:
                    _check_impl(caller.name, impl)


def _unused_hooks(variant: Variant, package: str) -> list[object]:
    """The bound methods that the variant's `unused_hooks` names."""
    try:
        names = list(variant.unused_hooks())
    except Exception as error:
        fault = f"cannot load: its unused_hooks raised {describe(error)}."
        raise blame(variant.name, package, fault) from error
    for name in names:
        if name == "board" or not hookimpl_opts(getattr(variant, str(name), None)):
            fault = f'cannot load: "{name}" in its unused_hooks is no hook that can be left out.'
            raise blame(variant.name, package, fault)
    return [getattr(variant, name) for name in names]


def _as_plugin(variant: Variant) -> ModuleType:
    """An object with only the variant's hooks. pluggy 1.6 would run the variant's properties."""
    plugin = ModuleType(variant.name)
    for name, member in members(variant).items():
        if opts := hookimpl_opts(member):
            if isinstance(member, staticmethod | classmethod):
                # pluggy looks for the marker on the function inside.
                hookimpl(**opts)(member.__func__)
            if not (inspect.ismethod(hook := getattr(variant, name)) or inspect.isfunction(hook)):
                raise BadResultError(f"its hook {name} is neither a method nor a function.")
            setattr(plugin, name, hook)
    return plugin


def _check_impl(hook: str, impl: pluggy.HookImpl) -> None:
    """Refuses what pluggy allows and the engine cannot call."""
    if impl.wrapper or impl.hookwrapper:
        raise BadResultError(_no_wrapper(hook))
    for each in parameters(impl.function):
        positional = each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
        if not positional or each.default is not each.empty:
            raise BadResultError(
                f'write the argument "{each.name}" of {hook} with no default and no *.'
            )
        if each.name not in impl.argnames:
            raise BadResultError(f"its function for {hook} is no method, so it takes no self.")


def _no_wrapper(hook: str) -> str:
    return (
        f"its hook {hook} cannot be a wrapper, because each answer must have one author. To "
        "change what others answer, use @hookimpl(trylast=True) on a hook that builds."
    )


def _reason(error: Exception, variant: Variant) -> str:
    if isinstance(error, BadResultError):
        return str(error)
    if isinstance(error, pluggy.PluginValidationError | NameError):
        return _advice(variant) or _unreadable(error)
    return describe(error)


def _unreadable(error: Exception) -> str:
    if isinstance(error, NameError):
        return (
            f'a hook\'s annotation names "{error.name}", which pluggy {pluggy.__version__} cannot '
            'find. Add "from __future__ import annotations" to its file, or upgrade pluggy.'
        )
    return " ".join(str(error).split())


def _advice(variant: Variant) -> str | None:
    """What is allowed in place of the hook that pluggy refused, which pluggy's error omits."""
    for name, member in members(variant).items():
        if not (opts := hookimpl_opts(member)):
            continue
        hook = opts["specname"] or name
        if hook not in HOOKS:
            if opts["optionalhook"]:
                continue
            return f'there is no hook "{hook}". {suggestion(hook, HOOKS)}'
        if opts["wrapper"] or opts["hookwrapper"]:
            return _no_wrapper(hook)
        offered = [each.name for each in parameters(getattr(Hookspecs(), hook))]
        for each in parameters(getattr(variant, name)):
            if each.name not in offered:
                return f'the hook {hook} has no argument "{each.name}", only {listed(offered)}.'
    return None
