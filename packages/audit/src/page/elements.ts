export type FindAll = <Found extends Element = HTMLElement>(selector: string) => Found[];

/** Gives a `querySelectorAll` that also looks in every shadow root, open or closed. */
export function watchRoots(): FindAll {
  const attached = new WeakMap<Element, ShadowRoot>();
  Element.prototype.attachShadow = new Proxy(Reflect.get(Element.prototype, "attachShadow"), {
    apply(original, host: Element, args) {
      const root: ShadowRoot = Reflect.apply(original, host, args);
      attached.set(host, root);
      return root;
    },
  });
  const rootsIn = (root: ParentNode): ParentNode[] => [
    root,
    ...[...root.querySelectorAll("*")].flatMap((element) => {
      const shadow = element.shadowRoot ?? attached.get(element);
      return shadow ? rootsIn(shadow) : [];
    }),
  ];
  return <Found extends Element>(selector: string) =>
    rootsIn(document).flatMap((root) => [...root.querySelectorAll<Found>(selector)]);
}
