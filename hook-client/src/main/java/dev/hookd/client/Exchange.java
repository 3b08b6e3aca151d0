package dev.hookd.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One request to the daemon and its reply, over a connection that it then closes. */
public final class Exchange {
  /** The daemon went away, fell silent, or left the request to {@code hookd}. */
  public static final int NO_ANSWER = -1;

  /** How long to bear a silent daemon, for a caller that has another way on. */
  public static final long SILENCE_MILLIS = 2_300;

  public static final long LONG_SILENCE_MILLIS = 10_000;

  /** The rest of the environment, with its keys and tokens, is none of the daemon's business. */
  private static final List<String> OF_SETTINGS =
      List.of(
          "HOME", "CONFIG", "SETTINGS", "DEFAULTS_PATH", "PERMISSION", "PROJECT_DIR", "JOB_DIR");

  private final SocketChannel channel;
  private final long silenceMillis;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final Watchdog watchdog = new Watchdog();
  private volatile long lastHeard = System.nanoTime();
  private volatile boolean awaitsInput;
  private volatile boolean timedOut;

  public Exchange(SocketChannel channel, long silenceMillis) {
    this.silenceMillis = silenceMillis;
    this.channel = channel;
  }

  /** The {@code hookd} command that this process was installed with. */
  public static String launcher() {
    return System.getProperty("hookd.launcher", "hookd");
  }

  /** Empty where the system has none. */
  public static String processNamespace() {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/ns/pid")).toString();
    } catch (IOException notLinux) {
      return "";
    }
  }

  /** A failed send shows when the reply is read: the daemon may have refused, and said why. */
  public Exchange send(String directory, List<String> args, InputStream input) {
    watchdog.setDaemon(true);
    watchdog.start();
    try {
      var out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
      write(out, Frame.VERSION, Frame.CURRENT_VERSION.getBytes(UTF_8));
      write(out, Frame.LAUNCHER, launcher().getBytes(UTF_8));
      write(out, Frame.DIRECTORY, directory.getBytes(UTF_8));
      write(
          out,
          Frame.PROCESS,
          ByteBuffer.allocate(Integer.BYTES).putInt((int) ProcessHandle.current().pid()).array());
      write(out, Frame.NAMESPACE, processNamespace().getBytes(UTF_8));
      writeVariables(out);
      for (String arg : args) {
        write(out, Frame.ARGUMENT, arg.getBytes(UTF_8));
      }
      for (byte[] part = next(input); part.length > 0; part = next(input)) {
        write(out, Frame.INPUT, part);
      }
      write(out, Frame.GO, new byte[0]);
      out.flush();
    } catch (IOException closedByTheDaemon) {
      return this;
    }
    return this;
  }

  private static void writeVariables(DataOutputStream out) throws IOException {
    for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
      if (isOfSettings(variable.getKey())) {
        byte[] body = variable.getKey().concat("=").concat(variable.getValue()).getBytes(UTF_8);
        write(
            out, Frame.VARIABLE, Arrays.copyOf(body, Math.min(body.length, Frame.MAX_BODY_BYTES)));
      }
    }
  }

  private static boolean isOfSettings(String name) {
    for (String word : OF_SETTINGS) {
      if (name.contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** A slow host is not the daemon's silence. */
  private byte[] next(InputStream input) {
    awaitsInput = true;
    try {
      return input.readNBytes(Frame.MAX_BODY_BYTES);
    } catch (IOException unreadable) {
      return new byte[0];
    } finally {
      lastHeard = System.nanoTime();
      awaitsInput = false;
    }
  }

  private static void write(DataOutputStream out, byte type, byte[] body) throws IOException {
    out.writeByte(type);
    out.writeInt(body.length);
    out.write(body);
  }

  /** Copies messages to {@code errors} as they come. Returns the exit code or NO_ANSWER. */
  public int receive(OutputStream errors) {
    try (var in = new DataInputStream(Channels.newInputStream(channel))) {
      while (true) {
        byte type = in.readByte();
        int length = in.readInt();
        if (length < 0 || length > Frame.MAX_BODY_BYTES) {
          return NO_ANSWER;
        }
        byte[] body = new byte[length];
        in.readFully(body);
        lastHeard = System.nanoTime();
        if (type == Frame.EXIT && length == 1) {
          return body[0] & 0xff;
        } else if (type == Frame.OUTPUT) {
          output.write(body);
        } else if (type == Frame.ERROR) {
          errors.write(body);
          errors.flush();
        }
      }
    } catch (IOException cutShort) {
      return NO_ANSWER;
    } finally {
      watchdog.interrupt();
    }
  }

  /** Whole only if {@link #receive} gave an exit code. */
  public byte[] output() {
    return output.toByteArray();
  }

  /** Whether there was no answer because the daemon fell silent. */
  public boolean timedOut() {
    return timedOut;
  }

  /** A blocking channel has no timeouts; closing it ends a read or a write. */
  private final class Watchdog extends Thread {
    @Override
    public void run() {
      try {
        while (awaitsInput || System.nanoTime() - lastHeard < silenceMillis * 1_000_000) {
          Thread.sleep(100);
        }
        timedOut = true;
        channel.close();
      } catch (InterruptedException | IOException exchangeIsOver) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
