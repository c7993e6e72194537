/** Groups over run-time fields, and ways to take multiples in any group. */
@NullMarked
package dev.pairlock.internal.group;

import org.jspecify.annotations.NullMarked;
