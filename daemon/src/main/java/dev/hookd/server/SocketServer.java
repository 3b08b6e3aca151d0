package dev.hookd.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.hookd.client.Frame;
import dev.hookd.home.Log;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerDomainSocketChannel;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import java.nio.channels.ServerSocketChannel;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;

/** Serves a socket with Netty. Each request gets a thread, since it may wait for an index. */
final class SocketServer implements AutoCloseable {
  private final BiConsumer<Request, Reply> handler;
  private final Log log;
  private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
  private final ExecutorService workers = Executors.newCachedThreadPool();

  /** Oldest first; used on the event loop only. */
  private final Set<Connection> connections = new LinkedHashSet<>();

  SocketServer(BiConsumer<Request, Reply> handler, Log log) {
    this.handler = handler;
    this.log = log;
  }

  /** The socket is already bound, so that clients can connect while Netty loads. */
  void serve(ServerSocketChannel socket) {
    ChannelFactory<ServerChannel> bound = () -> new NioServerDomainSocketChannel(socket);
    var unused =
        new ServerBootstrap()
            .group(loop)
            .channelFactory(bound)
            // A pool would keep its memory through the hours that the daemon is idle.
            .childOption(ChannelOption.ALLOCATOR, new UnpooledByteBufAllocator(false))
            .childHandler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    int longest = Frame.HEAD_BYTES + Frame.MAX_BODY_BYTES;
                    channel
                        .pipeline()
                        .addLast(new LengthFieldBasedFrameDecoder(longest, 1, Integer.BYTES))
                        .addLast(new Connection(SocketServer.this, channel));
                  }
                })
            .register()
            .syncUninterruptibly();
  }

  /** At the limit, the client that has been slowest to send its request makes room. */
  void admit(Connection newcomer) {
    connections.add(newcomer);
    if (connections.size() > Limits.CONNECTIONS) {
      Connection loser =
          connections.stream().filter(Connection::isReading).findFirst().orElse(newcomer);
      connections.remove(loser);
      loser.refuse("the daemon is at its limit of " + Limits.CONNECTIONS + " connections");
    }
  }

  void release(Connection connection) {
    connections.remove(connection);
  }

  long bytesHeld() {
    return connections.stream().mapToLong(Connection::bytesHeld).sum();
  }

  void noteRefusal(String why) {
    log.add("refused a request: " + why);
  }

  void dispatch(Request request, Reply reply) {
    workers.execute(() -> handler.accept(request, reply));
  }

  /** Gives requests under way a moment to finish. The clients of the rest turn to hookd. */
  @Override
  public void close() {
    workers.shutdown();
    try {
      if (!workers.awaitTermination(500, MILLISECONDS)) {
        log.add("stopping with requests unanswered");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    loop.shutdownGracefully(0, 500, MILLISECONDS).awaitUninterruptibly(1000);
  }
}
