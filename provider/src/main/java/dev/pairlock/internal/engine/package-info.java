/** What the general tier asks of a curve, whatever its characteristic. */
@NullMarked
package dev.pairlock.internal.engine;

import org.jspecify.annotations.NullMarked;
