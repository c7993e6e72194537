/**
 * The supersingular curves in characteristic 2 and 3 of Galbraith, Harrison and Soldera,
 * "Implementing the Tate pairing" (2002). Discrete logarithms in their fields are easy today, and
 * nothing here takes care over timing.
 *
 * <p>Throughout, p is the characteristic, q = pᵐ for an odd m, the embedding degree is k = 2p, and
 * a curve has N = q + 1 - t = hr points, where its trace t is ±√(pq). The distortion map is φ.
 */
@NullMarked
package dev.pairlock.internal.engine.small;

import org.jspecify.annotations.NullMarked;
