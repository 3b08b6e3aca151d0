package dev.hookd.index.format;

import dev.hookd.model.Access;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Doubt;
import dev.hookd.model.Fault;
import dev.hookd.model.Manner;
import dev.hookd.model.Reach;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.StoredSite;
import dev.hookd.model.Wiring;
import org.jspecify.annotations.Nullable;

/** Packs a site's small facts into a number, which is one byte for a plain exact site. */
final class SiteBits {
  private static final BitField KIND = BitField.first(3);
  private static final BitField CONFIDENCE = KIND.next(2);
  private static final BitField UNDISPATCHED = CONFIDENCE.next(1);
  private static final BitField RENAMED = UNDISPATCHED.next(1);
  private static final BitField REACH = RENAMED.next(2);
  private static final BitField ARGUMENTS = REACH.next(9);
  private static final BitField HAS_RECEIVER = ARGUMENTS.next(1);
  private static final BitField ACCESS = HAS_RECEIVER.next(2);
  private static final BitField WIRING = ACCESS.next(3);
  private static final BitField FAULT = WIRING.next(4);
  private static final BitField KIND_OVERFLOW = FAULT.next(2);

  private static final int KINDS_IN_FIRST_BYTE = 1 << KIND.width();
  private static final SiteKind[] KINDS = SiteKind.values();
  private static final Confidence[] CONFIDENCES = Confidence.values();
  private static final Reach[] REACHES = Reach.values();
  private static final Access[] ACCESSES = Access.values();
  private static final Wiring[] WIRINGS = Wiring.values();
  private static final Fault[] FAULTS = Fault.values();

  private SiteBits() {}

  static boolean isRenamed(int bits) {
    return RENAMED.in(bits) != 0;
  }

  /** Whether the receiver's class follows the site's other fields. */
  static boolean hasReceiver(int bits) {
    return HAS_RECEIVER.in(bits) != 0;
  }

  static int of(StoredSite stored) {
    Site site = stored.site();
    Fault fault = site.fault();
    return KIND.pack(site.kind().ordinal() % KINDS_IN_FIRST_BYTE)
        | KIND_OVERFLOW.pack(site.kind().ordinal() / KINDS_IN_FIRST_BYTE)
        | CONFIDENCE.pack(site.confidence().ordinal())
        | UNDISPATCHED.pack(site.undispatched())
        | RENAMED.pack(stored.renamed())
        | REACH.pack(stored.doubt().reach().ordinal())
        | ARGUMENTS.pack(Math.min(stored.doubt().argumentCount(), Definition.ANY_COUNT) + 1)
        | HAS_RECEIVER.pack(site.receiver() != null)
        | ACCESS.pack(site.access().ordinal())
        | WIRING.pack(site.wiring().ordinal())
        | FAULT.pack(fault == null ? 0 : fault.ordinal() + 1);
  }

  static StoredSite site(
      int bits,
      String path,
      int line,
      String name,
      @Nullable DefinitionId caller,
      @Nullable DefinitionId target,
      @Nullable DefinitionId receiver) {
    SiteKind kind = KINDS[KIND_OVERFLOW.in(bits) * KINDS_IN_FIRST_BYTE + KIND.in(bits)];
    Confidence confidence = CONFIDENCES[CONFIDENCE.in(bits)];
    var site = new Site(path, line, name, kind, confidence, caller, target, manner(bits, receiver));
    return new StoredSite(site, doubt(bits), isRenamed(bits));
  }

  private static Manner manner(int bits, @Nullable DefinitionId receiver) {
    boolean undispatched = UNDISPATCHED.in(bits) != 0;
    if (bits >>> HAS_RECEIVER.shift() == 0) {
      return undispatched ? Manner.UNDISPATCHED : Manner.PLAIN;
    }
    Fault fault = FAULT.in(bits) == 0 ? null : FAULTS[FAULT.in(bits) - 1];
    return new Manner(
        undispatched, ACCESSES[ACCESS.in(bits)], WIRINGS[WIRING.in(bits)], fault, receiver);
  }

  private static Doubt doubt(int bits) {
    return bits >>> REACH.shift() == 0
        ? Doubt.NONE
        : new Doubt(REACHES[REACH.in(bits)], ARGUMENTS.in(bits) - 1);
  }
}
