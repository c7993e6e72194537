package dev.pairlock.generator.curve;

import static dev.pairlock.generator.curve.Twist.Kind.DIVISIVE;
import static dev.pairlock.generator.curve.Twist.Kind.MULTIPLICATIVE;
import static dev.pairlock.generator.language.Tuning.Method.KARATSUBA;
import static dev.pairlock.generator.language.Tuning.Method.SCHOOLBOOK;

import dev.pairlock.generator.curve.CurveRecord.GroupRecord;
import dev.pairlock.generator.curve.CurveRecord.HashRecord;
import dev.pairlock.generator.curve.CurveRecord.Storey;
import dev.pairlock.generator.curve.CurveRecord.TwistRecord;
import dev.pairlock.generator.family.Bls;
import dev.pairlock.generator.family.Bn;
import dev.pairlock.generator.family.Family;
import dev.pairlock.generator.family.Kss16;
import dev.pairlock.generator.family.Kss18;
import dev.pairlock.generator.language.Tuning;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The tuned curves. */
public final class Curves {
  /** From draft-irtf-cfrg-pairing-friendly-curves, and for hashing RFC 9380, section 8.8. */
  public static final CurveRecord BLS12_381 =
      new CurveRecord(
          "BLS12-381",
          new Bls(12, new BigInteger("-d201000000010000", 16)),
          4,
          117,
          tower(1),
          new TwistRecord(MULTIPLICATIVE, 1),
          new GroupRecord(
              hex(
                  "17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb"),
              hex(
                  "08b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1"),
              new HashRecord(
                  small(11),
                  hex(
                      "144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8e8981aefd881ac98936f8da0e0f97f5cf428082d584c1d"),
                  hex(
                      "12e2908d11688030018b12e8753eee3b2016c1f0f24f4070a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0"),
                  List.of(
                      hex(
                          "133341fb0962a34cb0504a9c4fada0a5090d38679b4c040d5d1c3afb023a3409fcc0815fea66d8b02bbef9c8b5a66e07"),
                      hex(
                          "0264908af037bcede00d054cf5d4775e83eb6cf63c76b969f8ed174fb59fcff78d201f46f6cfc4ed6552e59ce75177b0"),
                      hex(
                          "1335c502c1f54c49aceea65e87fd7203ba0f626f305fc0cfd606a5dae9f3c8e81a4b3b69600129fabd307c69bf319d39"),
                      hex(
                          "094440f65f408a6e930e16e3e92dd17bf60d6e9679a8d3d58593de55ac23703042d609537eb3549aac234d896ca82944"),
                      hex(
                          "04afe09d5cf4956a23b6b71f59d2b3407b415a774b7be81bbb6fa99cbc798e0ac98ba725a5bc328016b1c268b4766e85"),
                      small(1)),
                  11)),
          new GroupRecord(
              hex(
                  "024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8",
                  "13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e"),
              hex(
                  "0ce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801",
                  "0606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be"),
              new HashRecord(
                  small(-2, -1),
                  small(0, 240),
                  small(1012, 1012),
                  List.of(small(6, -6), small(1)),
                  -3)),
          Tunings.USUAL.packed(new Tuning(2, 0, SCHOOLBOOK, true, 28)));

  /** Ethereum's, from EIP-196 and EIP-197. */
  public static final CurveRecord BN254 =
      new CurveRecord(
          "BN254",
          new Bn(new BigInteger("4965661367192848881"), false),
          3,
          100,
          tower(9),
          new TwistRecord(DIVISIVE, 1),
          new GroupRecord(small(1), small(2)),
          new GroupRecord(
              hex(
                  "1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed",
                  "198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2"),
              hex(
                  "12c85ea5db8c6deb4aab71808dcb408fe3d1e7690c43d37b4ce6cc0166fa7daa",
                  "90689d0585ff075ec9e99ad690c3395bc4b313370b38ef355acdadcd122975b")),
          Tunings.USUAL.lanes(5, 4).packed(new Tuning(2, 0, SCHOOLBOOK, false, 0)));

  /** From draft-irtf-cfrg-pairing-friendly-curves. */
  public static final CurveRecord BN462 =
      new CurveRecord(
          "BN462",
          new Bn(new BigInteger("4001fffffffffffffffffffffbfff", 16), true),
          5,
          128,
          tower(2),
          new TwistRecord(DIVISIVE, 1),
          new GroupRecord(
              hex(
                  "21a6d67ef250191fadba34a0a30160b9ac9264b6f95f63b3edbec3cf4b2e689db1bbb4e69a416a0b1e79239c0372e5cd70113c98d91f36b6980d"),
              hex(
                  "118ea0460f7f7abb82b33676a7432a490eeda842cccfa7d788c659650426e6af77df11b8ae40eb80f475432c66600622ecaa8a5734d36fb03de")),
          new GroupRecord(
              hex(
                  "257ccc85b58dda0dfb38e3a8cbdc5482e0337e7c1cd96ed61c913820408208f9ad2699bad92e0032ae1f0aa6a8b48807695468e3d934ae1e4df",
                  "1d2e4343e8599102af8edca849566ba3c98e2a354730cbed9176884058b18134dd86bae555b783718f50af8b59bf7e850e9b73108ba6aa8cd283"),
              hex(
                  "a0650439da22c1979517427a20809eca035634706e23c3fa7a6bb42fe810f1399a1f41c9ddae32e03695a140e7b11d7c3376e5b68df0db7154e",
                  "73ef0cbd438cbe0172c8ae37306324d44d5e6b0c69ac57b393f1ab370fd725cc647692444a04ef87387aa68d53743493b9eba14cc552ca2a93a")),
          Tunings.USUAL.lanes(5, 8));

  /** Barbulescu and Duquesne's seed, -2⁷⁷ + 2⁵⁰ + 2³³. No standard gives generators. */
  public static final CurveRecord BLS12_461 =
      new CurveRecord(
          "BLS12-461",
          new Bls(12, new BigInteger("-1ffffffbfffe00000000", 16)),
          4,
          128,
          tower(1),
          new TwistRecord(MULTIPLICATIVE, 1),
          new GroupRecord(
              hex(
                  "13d3dc4b8312b282a3c5fe8d8717c7e3085e93a17692ef3eca39c100f399cc88785e6835bd1053605dbb6c7423b353f6423153270fc500434023"),
              hex(
                  "ae6fd8e48c09f0db832957f86b64a9744af3d4f41119ab9572d3be4987e88d43751addd9ac3b5f1039ad425b380f6d152f0e57b624d3c56aded")),
          new GroupRecord(
              hex(
                  "12731e730e22da7edac8cf27d0ec203bde9b604e33e1cb8b84b6d39a3f5221f63fa217c0ae93c8d5fcfb1a421df650877df29cdbf0008fc6ee90",
                  "1180ae5ec3879289810cbd598984040152f5b5b01a596b02f883fb311224a3747cd2ef3f7e0a6ab9de860e0151e95f7ef637efbe484c0167cb98"),
              hex(
                  "a3baa7088d540bc1d0d5252fb40cc39c98072e5d3f74d335b51762392a569edf7bde3d45552847938d679ef5a6eeda8f84dcee89e1f9b9c20bf",
                  "b27143640b04a2de4b19a9219a5bd0d75c6c745311a24d66441c49e5887019c58c89b54c3e50e87f2187308b32e621173e8930894e3f8956872")),
          Tunings.USUAL.lanes(5, 8));

  /** From GM/T 0044, whose R-ate pairing is the exact optimal ate pairing. */
  public static final CurveRecord SM9 =
      new CurveRecord(
          "SM9",
          new Bn(new BigInteger("600000000058f98a", 16), true),
          5,
          100,
          List.of(
              new Storey(2, small(-2)), new Storey(2, small(0, 1)), new Storey(3, small(0, 0, 1))),
          new TwistRecord(MULTIPLICATIVE, 1),
          new GroupRecord(
              hex("93de051d62bf718ff5ed0704487d01d6e1e4086909dc3280e8c4e4817c66dddd"),
              hex("21fe8dda4f21e607631065125c395bbc1c1c00cbfa6024350c464cd70a3ea616")),
          new GroupRecord(
              hex(
                  "3722755292130b08d2aab97fd34ec120ee265948d19c17abf9b7213baf82d65b",
                  "85aef3d078640c98597b6027b441a01ff1dd2c190f5e93c454806c11d8806141"),
              hex(
                  "a7cf28d519be3da65f3170153d278ff247efba98a71a08116215bba5c999a7c7",
                  "17509b092e845c1266ba0d262cbee6ed0736a96fa347c8bd856dc76b84ebeb96")),
          Tunings.USUAL);

  /** Barbulescu and Duquesne's seed, 2³⁵ - 2³² - 2¹⁸ + 2⁸ + 1, with w¹⁶ = 2. */
  public static final CurveRecord KSS16_339 =
      new CurveRecord(
          "KSS16-339",
          new Kss16(new BigInteger("30064509185")),
          1,
          128,
          List.of(new Storey(2, small(2)), rootOfRoot(2, 1), rootOfRoot(2, 2), rootOfRoot(2, 4)),
          new TwistRecord(MULTIPLICATIVE, 3),
          GroupRecord.DERIVED,
          GroupRecord.DERIVED,
          Tunings.USUAL.packed(new Tuning(2, 2, KARATSUBA, false, 0)));

  /** The seed -2⁶⁴ - 2⁵¹ + 2⁴⁶ + 2¹², with w¹⁸ = 2. */
  public static final CurveRecord KSS18_508 =
      new CurveRecord(
          "KSS18-508",
          new Kss18(new BigInteger("-18448925504779055104")),
          2,
          128,
          List.of(new Storey(3, small(2)), rootOfRoot(3, 1), rootOfRoot(2, 3)),
          new TwistRecord(DIVISIVE, 1),
          GroupRecord.DERIVED,
          GroupRecord.DERIVED,
          Tunings.USUAL.lanes(10, 8).packed(new Tuning(1, 1, SCHOOLBOOK, true, 18)));

  /** The seed -2⁵¹ - 2²⁸ + 2¹¹ - 1, with w¹² = 1 + u. */
  public static final CurveRecord BLS24_509 =
      new CurveRecord(
          "BLS24-509",
          new Bls(24, new BigInteger("-2251800082118657")),
          1,
          192,
          List.of(
              new Storey(2, small(-1)),
              new Storey(2, small(1, 1)),
              rootOfRoot(3, 2),
              rootOfRoot(2, 4)),
          new TwistRecord(MULTIPLICATIVE, 5),
          GroupRecord.DERIVED,
          GroupRecord.DERIVED,
          Tunings.USUAL
              .lanes(10, 8)
              .packed(new Tuning(2, 0, SCHOOLBOOK, false, 15))
              .words(Tunings.USUAL.words().withAffineSteps()));

  /** From draft-irtf-cfrg-pairing-friendly-curves. */
  public static final CurveRecord BLS48_581 =
      new CurveRecord(
          "BLS48-581",
          new Bls(48, new BigInteger("-140000381", 16)),
          1,
          256,
          List.of(
              new Storey(2, small(-1)),
              new Storey(2, small(-1, -1)),
              new Storey(2, small(0, 0, -1)),
              new Storey(3, small(0, 0, 0, 0, -1)),
              new Storey(2, small(0, 0, 0, 0, 0, 0, 0, 0, -1))),
          new TwistRecord(DIVISIVE, 1, small(0, 1)),
          new GroupRecord(
              hex(
                  "2af59b7ac340f2baf2b73df1e93f860de3f257e0e86868cf61abdbaedffb9f7544550546a9df6f9645847665d859236ebdbc57db368b11786cb74da5d3a1e6d8c3bce8732315af640"),
              hex(
                  "cefda44f6531f91f86b3a2d1fb398a488a553c9efeb8a52e991279dd41b720ef7bb7beffb98aee53e80f678584c3ef22f487f77c2876d1b2e35f37aef7b926b576dbb5de3e2587a70")),
          new GroupRecord(
              hex(
                  "5d615d9a7871e4a38237fa45a2775debabbefc70344dbccb7de64db3a2ef156c46ff79baad1a8c42281a63ca0612f400503004d80491f510317b79766322154dec34fd0b4ace8bfab",
                  "7c4973ece2258512069b0e86abc07e8b22bb6d980e1623e9526f6da12307f4e1c3943a00abfedf16214a76affa62504f0c3c7630d979630ffd75556a01afa143f1669b36676b47c57",
                  "1fccc70198f1334e1b2ea1853ad83bc73a8a6ca9ae237ca7a6d6957ccbab5ab6860161c1dbd19242ffae766f0d2a6d55f028cbdfbb879d5fea8ef4cded6b3f0b46488156ca55a3e6a",
                  "be2218c25ceb6185c78d8012954d4bfe8f5985ac62f3e5821b7b92a393f8be0cc218a95f63e1c776e6ec143b1b279b9468c31c5257c200ca52310b8cb4e80bc3f09a7033cbb7feafe",
                  "38b91c600b35913a3c598e4caa9dd63007c675d0b1642b5675ff0e7c5805386699981f9e48199d5ac10b2ef492ae589274fad55fc1889aa80c65b5f746c9d4cbb739c3a1c53f8cce5",
                  "c96c7797eb0738603f1311e4ecda088f7b8f35dcef0977a3d1a58677bb037418181df63835d28997eb57b40b9c0b15dd7595a9f177612f097fc7960910fce3370f2004d914a3c093a",
                  "b9b7951c6061ee3f0197a498908aee660dea41b39d13852b6db908ba2c0b7a449cef11f293b13ced0fd0caa5efcf3432aad1cbe4324c22d63334b5b0e205c3354e41607e60750e057",
                  "827d5c22fb2bdec5282624c4f4aaa2b1e5d7a9defaf47b5211cf741719728a7f9f8cfca93f29cff364a7190b7e2b0d4585479bd6aebf9fc44e56af2fc9e97c3f84e19da00fbc6ae34"),
              hex(
                  "eb53356c375b5dfa497216452f3024b918b4238059a577e6f3b39ebfc435faab0906235afa27748d90f7336d8ae5163c1599abf77eea6d659045012ab12c0ff323edd3fe4d2d7971",
                  "284dc75979e0ff144da6531815fcadc2b75a422ba325e6fba01d72964732fcbf3afb096b243b1f192c5c3d1892ab24e1dd212fa097d760e2e588b423525ffc7b111471db936cd5665",
                  "b36a201dd008523e421efb70367669ef2c2fc5030216d5b119d3a480d370514475f7d5c99d0e90411515536ca3295e5e2f0c1d35d51a652269cbc7c46fc3b8fde68332a526a2a8474",
                  "aec25a4621edc0688223fbbd478762b1c2cded3360dcee23dd8b0e710e122d2742c89b224333fa40dced2817742770ba10d67bda503ee5e578fb3d8b8a1e5337316213da92841589d",
                  "d209d5a223a9c46916503fa5a88325a2554dc541b43dd93b5a959805f1129857ed85c77fa238cdce8a1e2ca4e512b64f59f430135945d137b08857fdddfcf7a43f47831f982e50137",
                  "7d0d03745736b7a513d339d5ad537b90421ad66eb16722b589d82e2055ab7504fa83420e8c270841f6824f47c180d139e3aafc198caa72b679da59ed8226cf3a594eedc58cf90bee4",
                  "896767811be65ea25c2d05dfdd17af8a006f364fc0841b064155f14e4c819a6df98f425ae3a2864f22c1fab8c74b2618b5bb40fa639f53dccc9e884017d9aa62b3d41faeafeb23986",
                  "35e2524ff89029d393a5c07e84f981b5e068f1406be8e50c87549b6ef8eca9a9533a3f8e69c31e97e1ad0333ec719205417300d8c4ab33f748e5ac66e84069c55d667ffcb732718b6")),
          Tunings.USUAL.packed(new Tuning(3, 0, KARATSUBA, true, 9)).withAffineSteps());

  public static final List<CurveRecord> ALL =
      List.of(BLS12_381, BN254, BN462, BLS12_461, SM9, KSS16_339, KSS18_508, BLS24_509, BLS48_581);

  /**
   * Not shipped. They keep the formulas that no shipped curve selects tested and measurable, on a
   * seed whose prime allows both towers of Khandaker's thesis.
   */
  public static final List<CurveRecord> TRIALS =
      List.of(
          trial("KSS16-331", KSS16_339.tower(), KSS16_339.tunings()),
          trial(
              "KSS16-331-CVMA",
              List.of(Storey.CYCLIC, new Storey(2, small(-1, 1)), rootOfRoot(2, 4)),
              Tunings.USUAL
                  .batch(new Tuning(0, 0, KARATSUBA, false, 0))
                  .packed(new Tuning(1, 0, KARATSUBA, false, 0))),
          trial(
              "KSS16-331-AFFINE",
              KSS16_339.tower(),
              KSS16_339.tunings().withAffineSteps().ways(4)));

  private Curves() {}

  public static CurveRecord named(String name) {
    return Stream.concat(ALL.stream(), TRIALS.stream())
        .filter(record -> record.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no curve is named " + name));
  }

  private static CurveRecord trial(String name, List<Storey> tower, Tunings tunings) {
    Family family = new Kss16(new BigInteger("-17182457855"));
    return new CurveRecord(
        name,
        family,
        1,
        0,
        tower,
        KSS16_339.twist(),
        GroupRecord.DERIVED,
        GroupRecord.DERIVED,
        tunings);
  }

  /** u² = -1, v³ = c + u and w² = v. */
  private static List<Storey> tower(int c) {
    return List.of(
        new Storey(2, small(-1)), new Storey(3, small(c, 1)), new Storey(2, small(0, 0, 1)));
  }

  /** A root of the root before it, whose coefficient has this index. */
  private static Storey rootOfRoot(int degree, int index) {
    return new Storey(degree, Vectors.shifted(small(1), index));
  }

  private static List<BigInteger> small(long... coefficients) {
    return Vectors.of(coefficients);
  }

  private static List<BigInteger> hex(String... coefficients) {
    return Arrays.stream(coefficients).map(digits -> new BigInteger(digits, 16)).toList();
  }
}
