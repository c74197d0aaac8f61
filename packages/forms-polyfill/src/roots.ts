export type Root = Document | ShadowRoot;

/** The document and every open shadow root in it, at any depth. */
export function openRoots(root: Root = document): Root[] {
  // A field named "shadowRoot" would pass for one on its form.
  const inner = [...root.querySelectorAll(":not(form)")].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return [root, ...inner.flatMap((shadow) => openRoots(shadow))];
}

// These go through the prototype, because a field's name hides the form's method of that name.
export const rootOf = (node: Node): Root => Node.prototype.getRootNode.call(node) as Root;

/** As `contains`, but across shadow boundaries. */
export function holds(ancestor: Node, node: Node): boolean {
  const root = rootOf(node);
  return (
    Node.prototype.contains.call(ancestor, node) || (root instanceof ShadowRoot && holds(ancestor, root.host))
  );
}

/** No mutation is recorded when an element that is in the page gains a shadow root. */
export function onShadowAttached(listener: () => void): void {
  const prototype: { attachShadow: Element["attachShadow"] } = Element.prototype;
  prototype.attachShadow = new Proxy(prototype.attachShadow, {
    apply(attach, element, args) {
      listener();
      return Reflect.apply(attach, element, args);
    },
  });
}
