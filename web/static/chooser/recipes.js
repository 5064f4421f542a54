// The sheet on which a recipe is picked. One that is about a person first asks who that is.

import { closeLayer } from "../common/dialogs.js";
import { element } from "../common/dom.js";
import { listed } from "../common/words.js";
import { optionsOf, players, setOption, tick } from "./draft.js";
import { pill, pills } from "./pickers.js";
import { addRules, houseRules, nameOf, unfolded } from "./rules.js";
import { textOf } from "./sentence.js";
import { asList, same } from "./values.js";

// A rule of the same name, or one that reads the same, is not added again.
function missingFrom({ options }) {
  const own = houseRules().map((rule) => [nameOf(rule), textOf(rule)]);
  const isThere = (rule) =>
    own.some(([name, text]) => same(name, rule.name) || text === textOf(rule));
  return options.rules.filter((rule) => !isThere(unfolded(rule)));
}

const withPerson = (recipe, name) =>
  JSON.parse(JSON.stringify(recipe), (_, value) => (value === recipe.person.name ? name : value));

function makeSober(name) {
  tick("limits");
  const sober = asList(optionsOf("limits").sober ?? []);
  if (!sober.some((each) => same(each, name))) setOption("limits", "sober", [...sober, name]);
}

// `advice` gets what a recipe says about itself, by the name of its first rule.
export function recipeSheet(recipes, { advice, redraw }) {
  let asking = null; // The recipe whose person is being asked for.

  function add(recipe) {
    const missing = missingFrom(recipe);
    if (missing.length) advice.set(missing[0].name, recipe.about);
    recipe.sober.forEach(makeSober);
    addRules(missing, recipe.options);
    closeLayer();
  }

  function ask(recipe) {
    asking = recipe;
    redraw();
    document.getElementById("recipe-person").focus();
  }

  function button(recipe) {
    const { title, about, options, person } = recipe;
    const isThere = missingFrom(recipe).length === 0;
    const names = listed(options.rules.map(({ name }) => `“${name}”`));
    return element(
      "button",
      { "data-key": title, onclick: () => (person ? ask : add)(recipe), disabled: isThere },
      element("b", {}, title),
      about && element("small", {}, about),
      isThere && element("small", {}, "Your rules have ", names, " already."),
    );
  }

  function list() {
    const section = (name) => [
      element("h3", {}, name),
      recipes.filter((recipe) => recipe.section === name).map(button),
    ];
    const sections = [...new Set(recipes.map((recipe) => recipe.section))];
    return element("div", { class: "recipes" }, sections.map(section));
  }

  function question() {
    const addFor = (name) => add(withPerson(asking, name));
    const choice = (name) => pill(name, () => addFor(name), undefined, { translate: "no" });
    function onsubmit(event) {
      event.preventDefault();
      addFor(event.target.querySelector("input").value.trim());
    }
    const box = { required: true, pattern: ".*\\S.*", maxlength: 40, autocomplete: "off" };
    return element(
      "div",
      { class: "picker lines", "data-key": "person" },
      element("h3", { id: "recipe-person", tabindex: -1 }, `Who is ${asking.person.is}?`),
      pills("At the table", players().map(choice)),
      element(
        "form",
        { class: "top", onsubmit },
        element("input", { ...box, "aria-label": "Name", placeholder: "Or type a name" }),
        element("button", {}, "Add"),
      ),
    );
  }

  const hint = "Tap a recipe to add it. You can change it afterwards.";
  return {
    title: "Recipes",
    draw: () => (asking ? question() : list()),
    status: () => element("p", {}, asking ? asking.about : hint),
    buttons: () => null,
  };
}
