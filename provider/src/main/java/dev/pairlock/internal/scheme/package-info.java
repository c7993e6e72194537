/** What the schemes share: the Boneh-Franklin core, and values that get faster with use. */
@NullMarked
package dev.pairlock.internal.scheme;

import org.jspecify.annotations.NullMarked;
