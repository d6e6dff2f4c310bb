// Holds the styles to the oldest browsers.
import { browserslist } from "./oldest.js";

// A browser that ignores one of these loses nothing.
const harmless = [
  // These only suggest turning the paper for a wide table.
  "at-rules.page",
  "at-rules.page.size",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.-webkit-tap-highlight-color",
  "selectors.-webkit-slider-thumb",
  "selectors.-moz-range-thumb",
];

const lacking = (what) => `One of ${browserslist.join(", ")} lacks ${what}`;

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist, allow: { features: harmless, partialImplementation: true } }],

    // The plugin reads MDN's data for properties, keywords, selectors and at-rules, but knows few functions, units
    // and forms of a value. These are the ones that the same data rules out.
    "function-disallowed-list": [
      [/^(light-dark|contrast-color|round|mod|rem|abs|sign|pow|sqrt|hypot|log|exp|linear|if|calc-size|sibling-\w+)$/],
      { message: (name) => lacking(`${name}()`) },
    ],
    "unit-disallowed-list": [["lh", "rlh", "cap", "rcap", "rch", "rex", "ric"], { message: lacking }],
    "declaration-property-value-disallowed-list": [
      {
        // A slash outside strings and brackets starts alternative text.
        content: [/^(?:"[^"]*"|'[^']*'|\([^)]*\)|[^"'(])*\//],
        // Safari's shorthand takes only the line: set the colour, style and thickness by their own properties.
        "text-decoration": [/^(?!(\s*(none|underline|overline|line-through|inherit|initial|unset|revert))+$)/],
        "/./": [/\b(rgb|hsl|hwb|(ok)?(lab|lch)|color)a?\(\s*from\b/, /gradient\([^,]*\bin\s/],
      },
      { message: (property, value) => lacking(`"${property}: ${value}"`) },
    ],
  },
};
