\\ Prints new curves as curves.json writes them, one a line, with PARI's Tate and Weil values.
\\ The caller sets the seed, and then calls fresh(k, D, bits, isComposite) or supersingular(...).

hex(n) = strprintf("\"%x\"", n);
coefficients(z, k) = Str("[", strjoin(apply(hex, Vecrev(z.pol, k)), ","), "]");
point(P, k) = Str("[", coefficients(P[1], k), ",", coefficients(P[2], k), "]");

\\ A binomial, a trinomial or a dense polynomial, by chance.
modulus(p, k) =
{
  my(f, kind = random(3));
  if (k == 1, return('x));
  for (try = 1, oo,
    f = 'x^k + random(min(p, 500)) + if (kind > 0 || try > 100, random(min(p, 9)) * 'x^(1 + random(k - 1)));
    if (kind == 2 || try > 900, f = 'x^k + Pol(vector(k, i, random(p))));
    if (polisirreducible(f * Mod(1, p)), return(f)));
}

hasOrder(E, P, r) = foreach (factor(r)[, 1], l, if (ellmul(E, P, r / l) == [0], return(0))); 1;

report(p, a, b, t, r, k) =
{
  my(f = modulus(p, k), g = ffgen(f * Mod(1, p), 'w), E = ellinit([a, b], g), E1 = ellinit([a, b], p));
  my(n = p + 1 - t, whole = p^k + 1 - polsym('x^2 - t * 'x + p, k)[k + 1], P, Q, R, power);
  if (gcd(whole / r^2, r) > 1, return(0));
  until (hasOrder(E1, P, r), P = ellmul(E1, random(E1), n / if (k == 1, r^2, r)));
  P = lift(P) * g^0;
  until (hasOrder(E, Q, r) && fforder(ellweilpairing(E, P, Q, r), r) == r,
    Q = ellmul(E, random(E), whole / r^2);
    if (k > 1 && Q != [0], Q = ellsub(E, [Q[1]^p, Q[2]^p], Q)));
  power = (p^k - 1) / r;
  print("{\"name\":\"k = ", k, ", p = ", p, "\",\"k\":", k, ",\"p\":", hex(p), ",\"r\":", hex(r),
    ",\"t\":\"", t, "\",\"a\":\"", a, "\",\"b\":\"", b, "\",\"modulus\":\"", f,
    "\",\"P\":", point(P, 1), ",\"Q\":", point(Q, k),
    ",\"tate\":", coefficients(elltatepairing(E, P, Q, r)^power, k),
    ",\"weil\":", coefficients(ellweilpairing(E, P, Q, r), k), "}");
  1;
}

prime1(bits, m) = my(r); until (r % m == 1, r = randomprime([2^(bits - 1), 2^(bits + 1) + 40 * m])); r;

rootOfUnity(r, k) = znprimroot(r)^((r - 1) / k);

\\ Cocks and Pinch's method, for a discriminant -D of class number one.
fresh(k, D, bits, isComposite = 0) =
{
  my(m = lcm([2, k, D]), factors, r, z, s, t, y, p, j, a, b, c);
  while (1,
    factors = Set(vector(1 + isComposite, i, prime1(bits, m)));
    r = vecprod(factors);
    z = chinese(apply(l -> rootOfUnity(l, k), factors));
    s = chinese(apply(l -> sqrt(Mod(-D, l)), factors));
    t = lift(z) + 1 + r * (random(7) - 3);
    y = lift((t - 2) / s) + r * random(4);
    p = (t^2 + D * y^2) / 4;
    if (type(p) != "t_INT" || p < 5 || !ispseudoprime(p), next);
    j = -polcoef(polclass(-D), 0);
    for (try = 1, 50,
      c = 1 + random(p - 1);
      [a, b] = if (D == 3, [0, c], D == 4, [c, 0], [3 * j * (1728 - j) * c^2, 2 * j * (1728 - j)^2 * c^3] % p);
      if ((4 * a^3 + 27 * b^2) % p && ellap(ellinit([a, b], p)) == t,
        if (report(p, a, b, t, r, k), return, break))));
}

supersingular(a, b, bits) =
{
  my(r, p);
  until (ispseudoprime(p) && report(p, a, b, 0, r, 2),
    r = prime1(bits, 2);
    p = 12 * r * (1 + random(2^bits)) - 1);
}
