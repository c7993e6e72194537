/** Integers, their digits and lattices. The generator compiles this package too. */
@NullMarked
package dev.pairlock.internal.integers;

import org.jspecify.annotations.NullMarked;
