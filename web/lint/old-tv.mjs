// Holds built scripts and styles to Chromium 76, by MDN's compatibility data.
// esbuild lowers the syntax, but neither APIs nor most CSS.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { generate, parse as parseStyles, walk } from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const CHROMIUM = 76;

// Newer, and harmless where they are missing.
const EXCUSED = {
  "navigator.wakeLock": "used only where present",
  ":focus-visible": "the browser's own ring remains",
  ".moveBefore()": "Preact uses it only where present",
  "-webkit-touch-callout": "for iOS alone",
  "align-content: end": "new only in flex boxes, and ours are grids",
};

const GLOBALS = {
  window: "Window",
  document: "Document",
  navigator: "Navigator",
  crypto: "Crypto",
};
const INTERFACES = { ...data.api, ...data.javascript.builtins, ...data.javascript.builtins.Intl };
const NEW_UNITS = /^([dsl]v|cq|r?lh$|v[ib]$|r(ex|ch|ic|cap)$|cap$|ic$)/;

function isTooNew(feature) {
  const support = feature?.__compat?.support.chrome;
  const works = ({ version_added: since, prefix, alternative_name, flags }) =>
    since && !(prefix || alternative_name || flags) && +`${since}`.replace("≤", "") <= CHROMIUM;
  return Boolean(support) && ![support].flat().some(works);
}

/** Without types, a name is only known to be too new if it is so wherever it occurs. */
function isNewEverywhere(name, owners) {
  const keys = [name, `${name}_static`];
  const features = owners.flatMap((owner) =>
    keys.filter((key) => Object.hasOwn(owner, key)).map((key) => owner[key]),
  );
  return features.length > 0 && features.every(isTooNew);
}

function inScript(source) {
  const [found, called, own] = [[], new Set(), new Set()];
  full(parseScript(source, { ecmaVersion: 2020, sourceType: "module" }), (node) => {
    if (node.type === "Identifier") {
      if (isTooNew(INTERFACES[node.name] ?? data.api.Window[node.name])) found.push(node.name);
    } else if (node.type === "MemberExpression" && !node.computed) {
      const [owner, name] = [node.object.name, node.property.name];
      const members = INTERFACES[GLOBALS[owner] ?? owner];
      if (isTooNew(members?.[name] ?? members?.[`${name}_static`])) found.push(`${owner}.${name}`);
    } else if (node.type === "CallExpression" && node.callee.property && !node.callee.computed) {
      called.add(node.callee.property.name);
    } else if (/Function/.test(node.value?.type ?? node.right?.type)) {
      own.add(node.key?.name ?? node.left?.property?.name);
    }
  });
  const isNew = (name) => !own.has(name) && isNewEverywhere(name, Object.values(INTERFACES));
  return [...found, ...[...called].filter(isNew).map((name) => `.${name}()`)];
}

function inStyles(source) {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const nested = (owner) => [
    owner,
    ...Object.keys(owner).flatMap((key) => (key === "__compat" ? [] : nested(owner[key]))),
  ];
  const [found, valueTypes] = [[], nested(types)];
  walk(parseStyles(source), function ({ type, name, property, unit, block }) {
    const within = this.declaration?.property;
    if (type === "Declaration" && isTooNew(properties[property])) found.push(property);
    if (type === "Identifier" && isTooNew(properties[within]?.[name]))
      found.push(`${within}: ${name}`);
    if (type === "Function" && isNewEverywhere(name, valueTypes)) found.push(`${name}()`);
    if (type === "Dimension" && NEW_UNITS.test(unit)) found.push(unit);
    if (type === "Atrule" && isTooNew(atRules[name])) found.push(`@${name}`);
    if (type.startsWith("Pseudo") && isTooNew(selectors[name])) found.push(`:${name}`);
    if (
      type === "Rule" &&
      /^(?=.*display:(inline-)?flex).*[{;](row-|column-)?gap:/.test(generate(block))
    )
      found.push("gap in a flex box");
  });
  return found;
}

for (const file of process.argv.slice(2)) {
  const check = file.endsWith(".css") ? inStyles : inScript;
  for (const feature of new Set(check(readFileSync(file, "utf8")))) {
    if (Object.hasOwn(EXCUSED, feature)) continue;
    console.log(`${file}: Chromium ${CHROMIUM} lacks ${feature}`);
    process.exitCode = 1;
  }
}
