// The notices of packages that come with no licence file, and of the libraries compiled into them.
//
// No tool can list those libraries. They were found from the modules and strings in each binary, and from its
// build scripts: look again when Pyodide or Clang is upgraded.

/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} source
 * @property {string} licence Its SPDX identifier.
 * @property {string[]} copyright As the library states it. Empty if the licence's own text has it, or needs none.
 */

/**
 * @param {string} name
 * @param {string} source
 * @param {string} licence
 * @param {string[]} copyright
 * @returns {Library}
 */
const library = (name, source, licence, ...copyright) => ({ name, source, licence, copyright });

const MUSL = library("musl", "https://musl.libc.org", "MIT", "Copyright © 2005-2020 Rich Felker, et al.");
const LLVM = library("LLVM, with the LLVM Exceptions", "https://llvm.org/LICENSE.txt", "Apache-2.0");

export const RUST_LIBRARY = library(
  "Rust's standard library",
  "https://github.com/rust-lang/rust",
  "MIT",
  "Copyright (c) The Rust Project Contributors",
);

/** @type {Record<string, Library[]>} By npm package. */
export const UNSHIPPED = {
  "@yowasp/clang": [
    library("@yowasp/clang, by Catherine", "https://github.com/YoWASP/clang", "Apache-2.0"),
    LLVM,
    library("wasi-libc", "https://github.com/WebAssembly/wasi-libc", "Apache-2.0"),
    library(
      "cloudlibc",
      "https://github.com/NuxiNL/cloudlibc",
      "BSD-2-Clause",
      "Copyright (c) 2015-2017 Nuxi (https://nuxi.nl/) and contributors.",
    ),
    MUSL,
  ],
  "glob-to-regex.js": [library("glob-to-regex.js", "https://github.com/streamich/glob-to-regex", "Apache-2.0")],
  pyodide: [
    library("Pyodide, with its source code", "https://github.com/pyodide/pyodide", "MPL-2.0"),
    library(
      "CPython, whose page also has the notices of the smaller works in it",
      "https://docs.python.org/3/license.html",
      "Python-2.0.1",
      "Copyright (c) 2001 Python Software Foundation.",
    ),
    library(
      "Emscripten",
      "https://github.com/emscripten-core/emscripten",
      "MIT",
      "Copyright (c) 2010-2014 Emscripten authors",
      "Copyright Joyent, Inc. and other Node contributors.",
    ),
    LLVM,
    MUSL,
    library("bzip2", "https://sourceware.org/bzip2", "bzip2-1.0.6"),
    library(
      "error-stack-parser and stackframe",
      "https://github.com/stacktracejs",
      "MIT",
      "Copyright (c) 2017 Eric Wendelin and other contributors",
    ),
    library(
      "Expat",
      "https://github.com/libexpat/libexpat",
      "MIT",
      "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper",
      "Copyright (c) Expat maintainers",
    ),
    library(
      "HACL*",
      "https://github.com/hacl-star/hacl-star",
      "MIT",
      "Copyright (c) 2016-2020 INRIA, CMU and Microsoft Corporation",
    ),
    library("hiwire, with its source code", "https://github.com/hoodmane/hiwire", "MPL-2.0"),
    library(
      "libffi",
      "https://github.com/libffi/libffi",
      "MIT",
      "Copyright (c) 2011, 2014, 2019, 2021, 2022 Anthony Green",
      "Copyright (c) 1996-2003, 2007, 2008 Red Hat, Inc.",
    ),
    library("liblzma", "https://tukaani.org/xz", "0BSD"),
    library("libmpdec", "https://www.bytereef.org/mpdecimal", "BSD-2-Clause", "Copyright (c) 2008-2016 Stefan Krah."),
    library(
      "mimalloc",
      "https://github.com/microsoft/mimalloc",
      "MIT",
      "Copyright (c) 2018-2025 Microsoft Corporation, Daan Leijen",
    ),
    library("MiniLZ4", "https://github.com/pierrec/node-lz4", "MIT", "Copyright (c) 2012 Pierre Curto"),
    library("SQLite", "https://sqlite.org", "blessing"),
    library("zlib", "https://zlib.net", "Zlib", "Copyright 1995-2024 Jean-loup Gailly and Mark Adler"),
    library(
      "Zstandard",
      "https://github.com/facebook/zstd",
      "BSD-3-Clause",
      "Copyright (c) 2016-2022, Meta Platforms, Inc. and affiliates.",
    ),
  ],
};
