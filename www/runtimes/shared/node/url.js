// As much of Node's `url` as finds a file beside the script.

export const { URL, URLSearchParams } = globalThis;

/** @param {string | URL} url */
export const fileURLToPath = (url) => decodeURIComponent(new URL(url).pathname);

/** @param {string} path */
export const pathToFileURL = (path) => new URL(path, "file:///solver/");
