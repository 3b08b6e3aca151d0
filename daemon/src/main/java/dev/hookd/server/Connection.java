package dev.hookd.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.hookd.client.Frame;
import dev.hookd.withheld.Asker;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Gathers one client's frames into a request. It lives on the event loop. */
final class Connection extends SimpleChannelInboundHandler<ByteBuf> {
  private static final int GREETING_MILLIS = 10;

  private final SocketServer server;
  private final Channel channel;
  private final Reply reply;
  private final List<String> words = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private ByteArrayOutputStream input = new ByteArrayOutputStream();
  private String version = "";
  private String launcher = "";
  private long process = Asker.NO_PROCESS;
  private String namespace = "";
  private String directory = "/";
  private int bytes;
  private int seconds;
  private boolean reading = true;
  private @Nullable Future<?> clock;

  Connection(SocketServer server, Channel channel) {
    this.server = server;
    this.channel = channel;
    this.reply = new Reply(channel);
  }

  boolean isReading() {
    return reading;
  }

  int bytesHeld() {
    return bytes;
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    clock = channel.eventLoop().scheduleAtFixedRate(this::tick, 1, 1, SECONDS);
    var unused = channel.eventLoop().schedule(this::greet, GREETING_MILLIS, MILLISECONDS);
    server.admit(this);
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    if (clock != null) {
      clock.cancel(false);
    }
    server.release(this);
  }

  /** A client that doubts the daemon says nothing until it has a sign of life. */
  private void greet() {
    if (reading && bytes == 0) {
      reply.heartbeat();
    }
  }

  private void tick() {
    if (!reading) {
      reply.heartbeat();
    } else if (++seconds >= Limits.REQUEST_SECONDS) {
      refuse("the request took more than the limit of " + Limits.REQUEST_SECONDS + " s to arrive");
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) throws IOException {
    if (!reading) {
      return;
    }
    byte type = frame.readByte();
    int length = frame.readInt();
    bytes += Frame.HEAD_BYTES + length;
    if (bytes > Limits.PAYLOAD_BYTES) {
      refuse("the payload is over the limit of " + (Limits.PAYLOAD_BYTES >> 20) + " MB");
      return;
    }
    if (bytes > Frame.MAX_BODY_BYTES && server.bytesHeld() > Limits.ALL_PAYLOADS_BYTES) {
      refuse(
          "all payloads together are over the limit of "
              + (Limits.ALL_PAYLOADS_BYTES >> 20)
              + " MB");
      return;
    }
    switch (type) {
      case Frame.VERSION -> version = frame.toString(UTF_8);
      case Frame.LAUNCHER -> launcher = frame.toString(UTF_8);
      case Frame.DIRECTORY -> directory = frame.toString(UTF_8);
      case Frame.PROCESS -> process = frame.readUnsignedInt();
      case Frame.NAMESPACE -> namespace = frame.toString(UTF_8);
      case Frame.VARIABLE -> addVariable(frame.toString(UTF_8));
      case Frame.ARGUMENT -> words.add(frame.toString(UTF_8));
      case Frame.INPUT -> frame.readBytes(input, length);
      case Frame.GO -> {
        var asker = new Asker(Path.of(directory), environment, process, namespace);
        var request = new Request(version, launcher, asker, words, input.toByteArray());
        stopReading();
        server.dispatch(request, reply);
      }
      default -> {} // From a later client.
    }
  }

  private void addVariable(String assignment) {
    String[] parts = assignment.split("=", 2);
    environment.put(parts[0], parts.length > 1 ? parts[1] : "");
  }

  void refuse(String why) {
    stopReading();
    server.noteRefusal(why);
    reply.fail(why);
  }

  private void stopReading() {
    reading = false;
    input = new ByteArrayOutputStream(0);
  }

  /** The client went away, or does not speak the protocol. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    stopReading();
    reply.decline();
  }
}
