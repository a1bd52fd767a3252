/** Asks the compiler which types of view `src` gives to each template. */
import { join } from "node:path";
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";
import { listFiles } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

function nodesIn(node, nodes = []) {
  nodes.push(node);
  node.forEachChild((child) => void nodesIn(child, nodes));
  return nodes;
}

const calls = (node, name) => is.isCallExpression(node) && node.expression.text === name;
const classAround = (node) => node && (is.isClassDeclaration(node) ? node : classAround(node.parent));

/** Each side of a `?:` alone, since the compiler would keep only the fields that they share. */
const sidesOf = (node) =>
  is.isConditionalExpression(node) ? [node.whenTrue, node.whenFalse].flatMap(sidesOf) : [node];

export function openCompiler() {
  const api = new API({ cwd: ROOT });
  const [project] = api.createSnapshot({ openProjects: [join(ROOT, "tsconfig.json")] }).getProjects();
  const { checker, program } = project;

  /** A type's alternatives, without null and undefined. */
  function choices(type) {
    const present = type?.getNonNullableType();
    if (!present) return [];
    return present.isUnionType() ? present.getTypes() : [present];
  }

  /** A window's context is what `_prepareContext` returns, to which an actor's sheet adds its `view`. */
  function contextOf(declaration) {
    const instance = checker.getDeclaredTypeOfSymbol(checker.getSymbolAtLocation(declaration.name));
    return ["_prepareContext", "view"]
      .flatMap((name) => instance.getProperty(name)?.valueDeclaration.resolve(project) ?? [])
      .flatMap((method) => nodesIn(method).filter((node) => is.isReturnStatement(node) && node.expression))
      .flatMap(({ expression }) => sidesOf(expression))
      .map((expression) => checker.getAwaitedType(checker.getTypeAtLocation(expression)));
  }

  /** The three ways to draw: `{ template, view }`, `draw(template, view)` and `templatePath` in a window's class. */
  function drawingAt(node) {
    const typeAt = (each) => checker.getTypeAtLocation(each);
    if (calls(node, "draw") && node.arguments.length === 2)
      return [typeAt(node.arguments[0]), sidesOf(node.arguments[1]).map(typeAt)];
    if (calls(node, "templatePath") && classAround(node))
      return [typeAt(node.arguments[0]), contextOf(classAround(node))];
    if (!is.isObjectLiteralExpression(node)) return undefined;
    const [template, view] = ["template", "view"].map((key) => node.properties.find(({ name }) => name?.text === key));
    if (!template || !view) return undefined;
    const declared = choices(checker.getContextualType(node)).flatMap(
      (type) => checker.getTypeOfPropertyOfType(type, "view") ?? [],
    );
    const given = sidesOf(view.initializer ?? view.name).map(typeAt);
    return [typeAt(template.initializer ?? template.name), [...given, ...declared]];
  }

  const drawings = listFiles(join(ROOT, "src"))
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => nodesIn(program.getSourceFile(join(ROOT, "src", path))))
    .map(drawingAt)
    // Code that draws whichever template it is handed says nothing about any of them.
    .filter((drawing) => drawing && !drawing[1].every((view) => checker.typeToString(view) === "object"))
    .flatMap(([name, views]) =>
      choices(name)
        .filter((each) => each.isStringLiteralType())
        .map(({ value }) => ({ template: value, types: views.flatMap(choices) })),
    );

  return {
    drawings,
    /** What a field may hold, or undefined if the type has no such field. A record of any string would excuse every slip. */
    field(type, name) {
      const found = checker.getTypeOfPropertyOfType(type.getApparentType(), name);
      return found && choices(found);
    },
    /** What a list or a record may hold. */
    members(type) {
      const indexed = type.getNumberIndexType() ?? type.getStringIndexType();
      return (indexed ? [indexed] : checker.getTypeOfSymbol(type.getProperties())).flatMap(choices);
    },
    close: () => api.close(),
  };
}
