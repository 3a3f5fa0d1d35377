// On-demand loading of the other bundles. A page opened from file:// can load classic scripts but
// no modules, so a bundle hands over its export in an event on its own script element.

const EXPORT_EVENT = "export";
// document.currentScript is set only while a bundle is first evaluated.
const currentScript = document.currentScript as HTMLScriptElement;
const loadedBundles = new Map<string, Promise<unknown>>();

export function getBundleUrl(name: string): URL {
  return new URL(`${name}.js`, currentScript.src);
}

/** Called by an on-demand bundle when it is evaluated. */
export function exportFromBundle(detail: unknown): void {
  currentScript.dispatchEvent(new CustomEvent(EXPORT_EVENT, { detail }));
}

/** Load a bundle once, and resolve to its export. A failed load is retried by the next call. */
export function loadBundle<T>(name: string): Promise<T> {
  const promise =
    loadedBundles.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = getBundleUrl(name).href;
      script.nonce = currentScript.nonce;
      script.addEventListener(EXPORT_EVENT, (event) => resolve((event as CustomEvent).detail));
      script.onerror = () => {
        loadedBundles.delete(name);
        reject(new Error(`cannot load ${script.src}`));
      };
      document.head.append(script);
    });
  loadedBundles.set(name, promise);
  return promise as Promise<T>;
}
