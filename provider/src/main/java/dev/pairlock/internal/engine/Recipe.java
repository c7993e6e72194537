package dev.pairlock.internal.engine;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;

/** A pairing, and the methods to compute it by. */
public record Recipe(
    PairingType type,
    MillerLoop loop,
    Denominators denominators,
    FinalExponentiation exponentiation) {}
