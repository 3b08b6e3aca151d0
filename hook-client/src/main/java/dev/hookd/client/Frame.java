package dev.hookd.client;

/**
 * The protocol. A connection carries one request and one reply, each a run of frames: a type byte,
 * the body's length in four bytes, big-endian, and the body. Text is UTF-8. Readers skip types that
 * they do not know. A daemon that closes without {@link #EXIT} leaves the request to {@code hookd}.
 */
public final class Frame {
  public static final int HEAD_BYTES = 5;
  public static final int MAX_BODY_BYTES = 1 << 16;

  /** Raised when a client needs more of the daemon, so that an older one makes way. */
  public static final String CURRENT_VERSION = "2";

  // From the client, in this order.
  public static final byte VERSION = 'V';

  /** The path of the {@code hookd} that the client was installed with. */
  public static final byte LAUNCHER = 'L';

  public static final byte DIRECTORY = 'D';

  /** The client's process id in four bytes, which leads to the options of its host. */
  public static final byte PROCESS = 'P';

  /** On Linux, the namespace in which that id holds, as {@code /proc/self/ns/pid} names it. */
  public static final byte NAMESPACE = 'S';

  /** {@code NAME=value}, for each variable that may say where settings are. */
  public static final byte VARIABLE = 'N';

  public static final byte ARGUMENT = 'A';
  public static final byte INPUT = 'I';
  public static final byte GO = 'G';

  // From the daemon.
  public static final byte OUTPUT = 'O';
  public static final byte ERROR = 'E';

  /** Sent each second, and at once to a client that holds back, to tell busy from stuck. */
  public static final byte WORKING = 'W';

  /** One byte, the exit code. It ends the reply. */
  public static final byte EXIT = 'X';

  private Frame() {}
}
