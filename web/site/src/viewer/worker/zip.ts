/* The part of zip.js that is used. It is fetched when the first zip is opened. */
export { BlobReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
