/** Pairings on any curve over a prime field, after Enge and Milan. */
@NullMarked
package dev.pairlock.internal.engine.prime;

import org.jspecify.annotations.NullMarked;
