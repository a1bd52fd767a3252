/** Finds and works controls as a user does: by what they say. */

/** The text of an element, with single spaces. */
export function textOf(element) {
  const words = (node) => (node.nodeType === node.TEXT_NODE ? node.data : [...node.childNodes].map(words).join(" "));
  return words(element).replaceAll(/\s+/g, " ").trim();
}

/** Not `field.labels`, for which jsdom walks the whole page once for every label on it. */
function firstLabel(field) {
  const labels = field.id ? [...field.getRootNode().querySelectorAll("label[for]")] : [];
  const named = labels.find((label) => label.htmlFor === field.id);
  return [named, field.closest("label")].find((label) => label?.control === field);
}

function labelOf(element) {
  const isField = ["input", "select", "textarea"].includes(element.localName);
  return element.getAttribute("aria-label") ?? textOf((isField && firstLabel(element)) || element);
}

function shown(root, selector) {
  return [...root.querySelectorAll(selector)].filter((element) => !element.closest("[hidden], .in-parent"));
}

/** The one match, or with `nth` one of several. */
function find(root, selector, label, nth) {
  const all = shown(root, selector);
  const found = all.filter((each) => (typeof label === "string" ? labelOf(each) === label : label.test(labelOf(each))));
  const element = nth === undefined && found.length > 1 ? undefined : found.at(nth ?? 0);
  if (!element) throw new Error(`${found.length} match "${label}" among: ${all.map(labelOf).join(" | ")}`);
  if (element.matches(":disabled")) throw new Error(`"${label}" is disabled.`);
  return element;
}

/** A row is a group with a label, such as one target of an attack. */
export function rowOf(root, row) {
  return row === undefined ? root : find(root, "[role=group]", row);
}

const BUTTONS = "button, a, summary, [role=button]";

export function buttonLabels(root) {
  return shown(root, "button:not(:disabled)").map(labelOf);
}

export function press(root, label, { nth, shift = false, alt = false }) {
  const options = { bubbles: true, cancelable: true, detail: 1, shiftKey: shift, altKey: alt };
  find(root, BUTTONS, label, nth).dispatchEvent(new MouseEvent("click", options));
}

/** A checkbox takes true or false, and a select the text or the value of an option. */
export function enter(root, label, value, { nth }) {
  const field = find(root, "input, select, textarea", label, nth);
  if (field.matches("[type=checkbox], [type=radio]")) {
    if (field.checked !== value) field.click();
    return;
  }
  const text = String(value);
  const option = field.options && [...field.options].find((each) => [each.value, textOf(each)].includes(text));
  if (field.options && !option) throw new Error(`"${label}" has no option "${text}".`);
  field.value = option?.value ?? text;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}
