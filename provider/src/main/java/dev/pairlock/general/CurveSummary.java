package dev.pairlock.general;

/**
 * A named curve at a glance.
 *
 * @param fieldBits of the field that G1 is over
 * @param security against today's attacks, in words, such as "117 to 126 bits" or "not estimated"
 */
public record CurveSummary(
    String name, int embeddingDegree, int fieldBits, int orderBits, String security) {}
