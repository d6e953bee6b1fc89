/**
 * The site holds its large files gzipped, so that any static host sends them small.
 * @param {Blob} file
 */
export const unzip = (file) => file.stream().pipeThrough(new DecompressionStream("gzip"));
