// The built-ins, web APIs, events and HTML that TypeScript uses. The type checker says whose member a name is.

import * as is from 'typescript/ast/is';
import { API } from 'typescript/sync';
import { browsersWithout, featuresUnder, isKnown } from './support.mjs';

/** @typedef {import('typescript/ast').Node} Node */
/** @typedef {import('typescript/sync').Checker} Checker */
/** @typedef {import('typescript/sync').Type} Type */

const STANDARD_LIBRARY = /[\\/]lib\.[\w.]+\.d\.ts$/;

/** @param {import('typescript/sync').Symbol | undefined} symbol */
const standardDeclaration = (symbol) => symbol?.declarations.find(({ path }) => STANDARD_LIBRARY.test(path));

/** MDN's name for one of TypeScript's interfaces.
 * @param {string} name */
const mdnName = (name) =>
  name
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, '$&|TypedArray')
    .split('|');

/** The interface, variable or namespace in which a member is declared.
 * @param {Node | undefined} declaration @returns {string[]} */
function ownerOf(declaration) {
  const parent = declaration?.parent;
  if (!parent) return [];
  const isOwner =
    is.isInterfaceDeclaration(parent) || is.isModuleDeclaration(parent) || is.isVariableDeclaration(parent);
  return isOwner ? [parent.name.getText()] : ownerOf(parent);
}

/** MDN lists a mixin's members under the interfaces that include it.
 * @param {Type | undefined} type @returns {string[]} */
function lineage(type) {
  if (!type) return [];
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(lineage);
  return [type.getSymbol()?.name ?? [], (type.getBaseTypes() ?? []).flatMap(lineage)].flat();
}

/** @param {Checker} checker @param {Node} object @param {string} name */
function memberFeature(checker, object, name) {
  const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(object)));
  const declaration = standardDeclaration(checker.getPropertyOfType(type, name));
  if (!declaration) return undefined;
  const owners = [...ownerOf(declaration.resolve()), ...lineage(type)].flatMap(mdnName);
  const paths = owners.flatMap((owner) => [
    `javascript.builtins.${owner}.${name}`,
    `javascript.builtins.Intl.${owner}.${name}`,
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `api.${owner}.${name.replace(/^on(.*)/, '$1_event')}`,
    `webassembly.api.${owner}.${name}`,
    ...(owner === 'WebAssembly' ? [`webassembly.api.${name}`, `webassembly.api.${name}_static`] : []),
  ]);
  return paths.find(isKnown) ?? (owners.includes('Window') ? globalFeature(name) : undefined);
}

/** @param {string} name */
const globalFeature = (name) =>
  [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(isKnown);

/** Several interfaces may fire an event of one name, and the best supported is taken to be meant.
 * @param {string} name */
function eventFeature(name) {
  const paths = featuresUnder('api')
    .map((owner) => `${owner}.${name}_event`)
    .filter(isKnown);
  return paths.find((path) => browsersWithout(path).length === 0) ?? paths[0];
}

/** @param {string} markup */
function markupFeatures(markup) {
  const tags = [...markup.matchAll(/<([a-z]\w*)([^<>]*)/g)].flatMap(([, tag, rest = '']) => {
    const attributes = rest.replace(/"[^"]*"/g, '').match(/(?<=\s\??)[a-z]+/g) ?? [];
    const paths = attributes.flatMap((name) => [
      `html.elements.${tag}.${name}`,
      `html.global_attributes.${name}`,
    ]);
    return [`html.elements.${tag}`, ...paths].filter(isKnown);
  });
  return [...tags, ...(markup.match(/(?<=\s@)\w+(?==)/g) ?? []).map(eventFeature)];
}

/** @param {Checker} checker @param {Node} node @returns {(string | undefined)[]} */
function featuresAt(checker, node) {
  if (is.isPropertyAccessExpression(node)) return [memberFeature(checker, node.expression, node.name.text)];
  if (is.isBindingElement(node) && is.isObjectBindingPattern(node.parent))
    return [memberFeature(checker, node.parent, (node.propertyName ?? node.name)?.getText() ?? '')];
  if (is.isIdentifier(node) && !(is.isPropertyAccessExpression(node.parent) && node.parent.name === node)) {
    const feature = globalFeature(node.text);
    return feature && standardDeclaration(checker.getSymbolAtLocation(node)) ? [feature] : [];
  }
  if (is.isCallExpression(node) && node.expression.getText().endsWith('addEventListener'))
    return node.arguments
      .slice(0, 1)
      .filter(is.isStringLiteral)
      .map(({ text }) => eventFeature(text));
  if (is.isTaggedTemplateExpression(node) && node.tag.getText() === 'html') {
    const { template } = node;
    const pieces = is.isTemplateExpression(template)
      ? [template.head, ...template.templateSpans.map((span) => span.literal)]
      : [template];
    return markupFeatures(pieces.map(({ text }) => text).join('""'));
  }
  return [];
}

/** @param {string} tsconfig @returns {import('./support.mjs').Use[]} */
export function usesInScripts(tsconfig) {
  const api = new API();
  try {
    const [project] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    if (!project) throw new Error(`${tsconfig} is no TypeScript project.`);
    return project.parsedCommandLine.fileNames.flatMap((file) => {
      const source = project.program.getSourceFile(file);
      /** @type {import('./support.mjs').Use[]} */
      const uses = [];
      /** @param {Node} node */
      const visit = (node) => {
        if (is.isTypeNode(node) && !is.isExpressionWithTypeArguments(node)) return;
        for (const feature of featuresAt(project.checker, node)) {
          const line = (source?.getLineAndCharacterOfPosition(node.getStart()).line ?? 0) + 1;
          if (feature) uses.push({ file, line, feature });
        }
        node.forEachChild(visit);
      };
      source?.forEachChild(visit);
      return uses;
    });
  } finally {
    api.close();
  }
}
