package dev.pairlock.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.pairlock.protocol.KeyRequest;
import dev.pairlock.protocol.OneTimeKey;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HttpTest extends Deployment {
  private static final String PLAIN =
      CONFIGURATION.replaceAll("tls = .*", "plain_http = true").replaceAll("client_cert.*", "");

  @Test
  void aRequestPastALimitIsRefusedAndLogged() throws Exception {
    start();
    String request = new String(body(), UTF_8);
    String full = request + " ".repeat(KeyRequest.MAX_LENGTH - request.length());
    byte[] over = (full + " ").getBytes(UTF_8);
    assertThat(alice.post(full).outcome()).isEqualTo("200");
    assertThat(alice.post(full + " ").outcome()).isEqualTo("413 too_large");
    assertThat(
            alice
                .post(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(over)))
                .outcome())
        .isEqualTo("413 too_large");
    assertThat(alice.ask(Collections.nCopies(257, key(ALICE))).outcome())
        .isEqualTo("413 too_large");
    assertThat(alice.post("{").outcome()).isEqualTo("400 malformed");
    assertThat(alice.get(KeyRequest.PATH).outcome()).isEqualTo("405 method_not_allowed");
    assertThat(anyone.bearing("x".repeat(17_000)).post("").outcome())
        .isEqualTo("431 headers_too_large");
    assertThat(anyone.get("/v2").outcome()).isEqualTo("404 not_found");
    assertThat(audited("status")).containsExactly("200", "413", "413", "413", "400", "405", "431");
    assertThat(audited("subject").subList(0, 6)).containsOnly(ALICE);
  }

  @Test
  void aLongBodyIsRefusedBeforeItEnds() throws Exception {
    startPlain();
    assertThat(status(open("Content-Length: 1000000000", ""))).contains("413");
    assertThat(status(open("Transfer-Encoding: chunked", "fffff\r\n" + " ".repeat(65_537))))
        .contains("413");
    assertThat(status(open("Transfer-Encoding: chunked", "zz\r\n"))).contains("400");
    assertThat(status(open("Content-Length: many", ""))).contains("400");
    assertThat(audited("status")).containsExactly("413", "413", "400", "400");
  }

  @Test
  void aClientThatSendsAllOfALongBodyStillGetsItsRefusal() throws Exception {
    startPlain();
    assertThat(status(open("Content-Length: 1048576", " ".repeat(1 << 20)))).contains("413");
  }

  @Test
  void behindAProxyOnlyTheTokenNamesTheCaller() throws Exception {
    startPlain();
    assertThat(server.uri()).hasScheme("http");
    assertThat(outcome(alice.with("X-Forwarded-For", "192.0.2.1"))).isEqualTo("200");
    assertThat(outcome(anyone.with("X-Forwarded-User", ALICE))).isEqualTo("401 unauthenticated");
    assertThat(audited("peer")).containsOnly("127.0.0.1");
  }

  @Test
  void slowClientsHoldNoThreads() throws Exception {
    startPlain();
    List<Socket> slow = new ArrayList<>();
    try {
      for (int i = 0; i < 150; i++) {
        slow.add(awaited(2));
      }
      assertThat(outcome(alice)).isEqualTo("200");
      assertThat(audit()).hasSize(1);
    } finally {
      for (Socket socket : slow) {
        socket.close();
      }
    }
  }

  @Test
  void closingFinishesARequestInFlight() throws Exception {
    startPlain();
    byte[] body = body();
    Socket inFlight = awaited(body.length);
    var closing =
        new FutureTask<>(
            () -> {
              server.close();
              return true;
            });
    assertThat(anyone.get("/readyz").outcome()).isEqualTo("200");
    new Thread(closing).start();
    try {
      while (anyone.get("/readyz").outcome().equals("200")) {
        Thread.onSpinWait();
      }
    } catch (IOException portClosed) {
      assertThat(closing).isNotDone();
    }
    inFlight.getOutputStream().write(body);
    assertThat(status(inFlight)).contains("200");
    assertThat(closing.get()).isTrue();
    assertThat(audited("status")).containsExactly("200");
  }

  @Test
  void aMonitorAddressTakesTheMetricsAndIssuesNothing() throws Exception {
    start("monitor_listen = '127.0.0.1:0'\n" + CONFIGURATION);
    Client monitor = new Client(alice.http(), server.monitorUri().orElseThrow(), alice.headers());
    assertThat(outcome(anyone)).isEqualTo("401 unauthenticated");
    assertThat(monitor.get("/metrics").text())
        .contains("pairlock_requests_total{code=\"unauthenticated\",status=\"401\"} 1.0");
    assertThat(anyone.get("/metrics").outcome()).isEqualTo("404 not_found");
    HttpRequest request =
        HttpRequest.newBuilder(monitor.server().resolve(KeyRequest.PATH))
            .POST(BodyPublishers.noBody())
            .build();
    assertThat(monitor.http().send(request, BodyHandlers.discarding()).statusCode()).isEqualTo(404);
  }

  /** {@link Client} checks the other direction, on every answer in every test. */
  @Test
  void theDescriptionListsExactlyWhatTheServerHas() throws Exception {
    start();
    assertThat(JsonParser.parseString(anyone.get("/openapi.json").text()))
        .isEqualTo(Client.DESCRIPTION);
    for (String path : Client.DESCRIPTION.getAsJsonObject("paths").keySet()) {
      assertThat(path.equals(KeyRequest.PATH) ? outcome(alice) : anyone.get(path).outcome())
          .isEqualTo("200");
    }
    assertThat(
            Client.responses(KeyRequest.PATH).entrySet().stream()
                .filter(entry -> !entry.getKey().equals("200"))
                .flatMap(
                    entry ->
                        Client.codes(entry.getValue().getAsJsonObject()).stream()
                            .map(code -> entry.getKey() + " " + code)))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Reason.values())
                .filter(reason -> reason != Reason.NOT_FOUND)
                .map(reason -> reason.status + " " + reason.code)
                .toList());
  }

  private void startPlain() throws Exception {
    write("policy.toml", "[[allow]]\nsource='dev'\nemail_domains=['example.com']\n[end]");
    start(PLAIN);
  }

  private byte[] body() {
    return new KeyRequest(new OneTimeKey().publicKey(), List.of(key(ALICE))).encode();
  }

  private Socket open(String headers, String body) throws IOException {
    Socket socket = new Socket(server.uri().getHost(), server.uri().getPort());
    socket.setSoTimeout(60_000);
    String head = "POST /v1/keys HTTP/1.1\r\nHost: a\r\nAuthorization: " + alice.headers().get(1);
    socket.getOutputStream().write((head + "\r\n" + headers + "\r\n\r\n" + body).getBytes(UTF_8));
    return socket;
  }

  /** A request whose body the server has begun to wait for. */
  private Socket awaited(int length) throws IOException {
    Socket socket = open("Expect: 100-continue\r\nContent-Length: " + length, "");
    String proceed = "HTTP/1.1 100 Continue\r\n\r\n";
    assertThat(socket.getInputStream().readNBytes(proceed.length())).asString().isEqualTo(proceed);
    return socket;
  }

  private static String status(Socket socket) throws IOException {
    try (socket) {
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
  }
}
