/** Finite fields that are known only at run time. Native code computes, in variable time. */
@NullMarked
package dev.pairlock.internal.field;

import org.jspecify.annotations.NullMarked;
