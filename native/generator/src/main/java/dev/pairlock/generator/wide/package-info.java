/** Fields too wide for unrolled kernels: their forms, reductions, plans and bounds. */
@NullMarked
package dev.pairlock.generator.wide;

import org.jspecify.annotations.NullMarked;
