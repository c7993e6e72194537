/**
 * The IETF's identity-based schemes on supersingular curves: SAKKE (RFC 6508), and Boneh-Franklin
 * and Boneh-Boyen (RFC 5091). Start at {@link dev.pairlock.ietf.SakkeMasterKey} or {@link
 * dev.pairlock.ietf.Rfc5091MasterKey}.
 *
 * <p>An identity is bytes, and nothing normalises it.
 */
@NullMarked
package dev.pairlock.ietf;

import org.jspecify.annotations.NullMarked;
