/**
 * Returns an element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} root
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export const findAll = (selector, root) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

/**
 * Sets an attribute, or removes it if the value is empty.
 * @param {Element} element
 * @param {string} name
 * @param {string | null | undefined | false} value
 */
export function mark(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {string} html rendered by the server */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * Makes a node look like another in place, so that focus and scrolling survive.
 * @param {ChildNode} node
 * @param {Node} model
 */
export function morph(node, model) {
  if (node.isEqualNode(model)) return;
  if (!(node instanceof Element && model instanceof Element) || node.tagName !== model.tagName) {
    return node.replaceWith(model.cloneNode(true));
  }
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  model.childNodes.forEach((child, i) => {
    if (node.childNodes[i]) morph(node.childNodes[i], child);
    else node.append(child.cloneNode(true));
  });
  while (node.childNodes.length > model.childNodes.length) node.lastChild?.remove();
}

/**
 * Runs the action named by each pressed button's data-do.
 * @param {HTMLElement} root
 * @param {Record<string, (button: HTMLButtonElement) => unknown>} actions
 */
export function onActions(root, actions) {
  root.addEventListener("click", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (closest(event, "[data-do]"));
    if (button && button.ariaDisabled !== "true") actions[button.dataset.do ?? ""]?.(button);
  });
}

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
