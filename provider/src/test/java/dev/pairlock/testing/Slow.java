package dev.pairlock.testing;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** For tests that run only with {@code -Dpairlock.slow=true}. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfSystemProperty(named = "pairlock.slow", matches = "true")
public @interface Slow {}
