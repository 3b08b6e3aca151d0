package dev.hookd.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.client.Frame;
import dev.hookd.home.Terminal;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;

/** The way back to one client. Any thread may use it. */
final class Reply {
  private final Channel channel;

  Reply(Channel channel) {
    this.channel = channel;
  }

  /** Whether the client still listens. */
  boolean isAwaited() {
    return channel.isActive();
  }

  /** A line that the user sees at once. */
  void tell(String message) {
    send(addFrames(Frame.ERROR, line(message), Unpooled.buffer()));
  }

  void heartbeat() {
    send(Unpooled.buffer(Frame.HEAD_BYTES).writeByte(Frame.WORKING).writeInt(0));
  }

  void succeed(byte[] out) {
    finish(0, out, new byte[0]);
  }

  void fail(String message) {
    finish(1, new byte[0], line(message));
  }

  void finish(int code, byte[] out, byte[] err) {
    ByteBuf all = Unpooled.buffer(out.length + err.length + 4 * Frame.HEAD_BYTES);
    addFrames(Frame.OUTPUT, out, all);
    addFrames(Frame.ERROR, err, all);
    addFrames(Frame.EXIT, new byte[] {(byte) code}, all);
    var unused = channel.writeAndFlush(all).addListener(ChannelFutureListener.CLOSE);
  }

  /** Hangs up without an answer, so that the client turns to {@code hookd}. */
  void decline() {
    var unused = channel.close();
  }

  private void send(ByteBuf bytes) {
    var unused = channel.writeAndFlush(bytes);
  }

  private static byte[] line(String message) {
    return ("hookd: " + Terminal.line(message) + "\n").getBytes(UTF_8);
  }

  private static ByteBuf addFrames(byte type, byte[] body, ByteBuf frames) {
    for (int at = 0; at < body.length; at += Frame.MAX_BODY_BYTES) {
      int length = Math.min(Frame.MAX_BODY_BYTES, body.length - at);
      frames.writeByte(type).writeInt(length).writeBytes(body, at, length);
    }
    return frames;
  }
}
