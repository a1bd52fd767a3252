/** Follows every branch of every template, with the types of its views in place of their values. */
import Handlebars from "handlebars";

const PARTIAL = /^systems\/unisystem\/templates\/(.+)\.hbs$/;
/** `#each` sets these. */
const LOOP_DATA = ["index", "key", "first", "last"];

/** A value is the `types` that it may have, and any fields `added` beside them, as by a partial's `key=value`. */
const valueOf = (types = [], added = {}) => ({ types, added });

/** Each partial that does not exist, template that nothing draws, and field that none of a template's views has. */
export function templateFaults(texts, { drawings, field, members }) {
  const programs = new Map([...texts].map(([name, text]) => [name, Handlebars.parse(text)]));
  const faults = new Set();
  const undrawn = new Set(texts.keys());
  const found = new Set();
  const missed = new Map();

  function fieldOf(value, name) {
    if (Object.hasOwn(value.added, name)) return value.added[name];
    const held = value.types.map((type) => field(type, name)).filter(Boolean);
    return held.length > 0 ? valueOf([...new Set(held.flat())]) : undefined;
  }

  const membersOf = (value) => valueOf([...new Set(value.types.flatMap(members))]);

  function follow({ data, depth, parts, original }, { root, stack, named }) {
    const [head, ...rest] = parts;
    const from = (start, names) => names.reduce((value, name) => value && fieldOf(value, name), start);
    if (data) return head === "root" ? from(root, rest) : LOOP_DATA.includes(head) ? valueOf() : undefined;
    if (original.startsWith(head) && Object.hasOwn(named, head)) return from(named[head], rest);
    return from(stack.at(-1 - depth), parts);
  }

  function read(node, scope) {
    if (node.type === "PathExpression") {
      const value = follow(node, scope);
      if (value) found.add(node);
      else missed.set(node, `${scope.template}.hbs:${node.loc.start.line}: no view has "${node.original}"`);
      return value ?? valueOf();
    }
    if (!node.path) return valueOf();
    if (node.params.length === 0 && !node.hash) return read(node.path, scope);
    const [first] = node.params.map((param) => read(param, scope));
    hashOf(node, scope);
    return node.path.original === "lookup" ? membersOf(first) : valueOf();
  }

  function hashOf({ hash }, scope) {
    return Object.fromEntries((hash?.pairs ?? []).map(({ key, value }) => [key, read(value, scope)]));
  }

  function block({ path, params, program, inverse }, scope) {
    const [subject] = params.map((param) => read(param, scope));
    walk(inverse, scope);
    if (["if", "unless"].includes(path.original)) return walk(program, scope);
    if (!["each", "with"].includes(path.original))
      return void faults.add(`${scope.template}.hbs:${path.loc.start.line}: no block is called "${path.original}"`);
    const inner = path.original === "each" ? membersOf(subject) : subject;
    const names = (program.blockParams ?? []).map((name, index) => [name, index === 0 ? inner : valueOf()]);
    walk(program, {
      ...scope,
      stack: [...scope.stack, inner],
      named: { ...scope.named, ...Object.fromEntries(names) },
    });
  }

  function partial(node, scope) {
    const template = PARTIAL.exec(node.name.original)?.[1];
    if (!programs.has(template))
      return void faults.add(`${scope.template}.hbs:${node.loc.start.line}: no partial "${node.name.original}"`);
    const { types, added } = node.params[0] ? read(node.params[0], scope) : scope.stack.at(-1);
    draw(template, scope.root, valueOf(types, { ...added, ...hashOf(node, scope) }));
  }

  function walk(program, scope) {
    for (const node of program?.body ?? []) {
      if (node.type === "BlockStatement") block(node, scope);
      else if (node.type === "PartialStatement") partial(node, scope);
      else if (node.type === "MustacheStatement") read(node, scope);
      else if (!["ContentStatement", "CommentStatement"].includes(node.type))
        faults.add(`${scope.template}.hbs:${node.loc.start.line}: a ${node.type} cannot be checked`);
    }
  }

  function draw(template, root, context) {
    undrawn.delete(template);
    walk(programs.get(template), { template, root, stack: [context], named: {} });
  }

  for (const { template, types } of drawings) {
    // A dialog adds its id to whatever it draws.
    const view = valueOf(types, template.startsWith("dialogs/") ? { uid: valueOf() } : {});
    draw(template, view, view);
  }

  // A shared partial may read a field that only some of its callers give.
  const misspelt = [...missed].filter(([node]) => !found.has(node)).map(([, fault]) => fault);
  return [...faults, ...misspelt, ...[...undrawn].map((name) => `${name}.hbs: nothing draws it`)];
}
