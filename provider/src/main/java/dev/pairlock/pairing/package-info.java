/**
 * Raw pairings: start at {@link dev.pairlock.pairing.Pairing#named}.
 *
 * <p>Values are immutable and thread-safe, and every value is a valid member of its group. What is
 * said here to take constant time does so only on a curve that {@link
 * dev.pairlock.pairing.Pairing#isConstantTime}.
 */
@NullMarked
package dev.pairlock.pairing;

import org.jspecify.annotations.NullMarked;
