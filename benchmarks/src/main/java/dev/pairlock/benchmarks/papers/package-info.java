/** Measures the tables of docs/papers.md. */
@NullMarked
package dev.pairlock.benchmarks.papers;

import org.jspecify.annotations.NullMarked;
