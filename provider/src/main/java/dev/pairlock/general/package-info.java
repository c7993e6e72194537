/** The parameters of curves that nobody has tuned, and the names of pairings and their methods. */
@NullMarked
package dev.pairlock.general;

import org.jspecify.annotations.NullMarked;
