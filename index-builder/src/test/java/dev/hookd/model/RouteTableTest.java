package dev.hookd.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteTableTest {
  private static final List<Definition> ROUTES =
      Stream.of(
              "GET /",
              "GET /owners",
              "GET /owners/new",
              "POST /owners/new",
              "GET /owners/{id}",
              "GET /owners/{id}.json",
              "ANY /pets/<int:id>/",
              "ANY /pets/<slug:name>/",
              "GET /visits/:id?",
              "GET /files/{*path}",
              "GET /docs/[...page]",
              "GET /api/v1/tags/{tag:[a-z/]+}",
              "GET /shops/{shop}/pets/{pet}",
              "GET /api/v1/pets/{pet}",
              "PAGE /owners/:id/chart",
              "GET /wiki/<path:page>/edit",
              "GET /zoo/*/map",
              "GET /rest/album{format?}",
              "GET /rest/albumList{format?}",
              "PUT /{anything}")
          .map(text -> route("app/routes", text))
          .toList();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GET /owners/new                     | EXACT GET /owners/new
          HEAD /owners/7                      | EXACT GET /owners/{id}
          GET /owners/{}                      | EXACT GET /owners/{id}
          GET /owners/7.json                  | EXACT GET /owners/{id}.json
          GET http://localhost:80/owners?a=/b | EXACT GET /owners
          GET https://api.example.org/owners  | EXTERNAL
          GET http://owners-service/owners    | POSSIBLE GET /owners
          GET /?page=2                        | EXACT GET /
          ANY /owners/new                     | POSSIBLE GET /owners/new, POSSIBLE POST /owners/new
          POST /pets/7/                       | EXACT ANY /pets/<int:id>/
          POST /pets/rex                      | EXACT ANY /pets/<slug:name>/
          GET /visits                         | EXACT GET /visits/:id?
          GET /files/a/b.txt                  | EXACT GET /files/{*path}
          GET /docs/a/b                       | EXACT GET /docs/[...page]
          GET {*}/tags/{}                     | POSSIBLE GET /api/v1/tags/{tag:[a-z/]+}
          GET {*}/v1/pets/{}                  | POSSIBLE GET /api/v1/pets/{pet}
          GET {*}/pets/7                      | POSSIBLE ANY /pets/<int:id>/, POSSIBLE ANY /pets/<slug:name>/, POSSIBLE GET /api/v1/pets/{pet}
          GET /wiki/a/b/edit                  | EXACT GET /wiki/<path:page>/edit
          GET /wiki/a/b                       | EXTERNAL
          GET /zoo/a/map                      | EXACT GET /zoo/*/map
          GET /zoo/a/b/map                    | EXTERNAL
          GET /rest/album                     | EXACT GET /rest/album{format?}
          GET /rest/albumList                 | EXACT GET /rest/albumList{format?}
          GET /rest/albumList.view            | EXACT GET /rest/albumList{format?}
          PAGE /owners/7/chart                | EXACT PAGE /owners/:id/chart
          PAGE /owners/7                      | EXACT GET /owners/{id}
          ANY /owners/7/chart                 | EXTERNAL
          PUT /whatever                       | POSSIBLE PUT /{anything}
          DELETE /owners/7                    | EXTERNAL
          GET {*}/{}                          | EXTERNAL
          """)
  void aRequestReachesTheMostSpecificRoute(String request, String outcome) {
    assertEquals(outcome, resolve(ROUTES, "test/a", request));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /tags/{name}    | GET /api/v1/tags/{tag:[a-z/]+}
          v1/tags         | GET /api/v1/tags/{tag:[a-z/]+}
          POST /new       | POST /owners/new
          components/tags | ''
          /usr/lib        | ''
          """)
  void aPieceOfAPathFindsTheRoutesThatHoldIt(String piece, String routes) {
    assertEquals(
        routes,
        String.join(
            ", ",
            new RouteTable(ROUTES).meantBy(piece, false).stream().map(Definition::name).toList()));
  }

  @Test
  void aRequestByAMethodThatNoneTakesMeansItsOwnPathAndNoLongerOne() {
    Definition login = route("app", "POST /login");
    Definition longer = route("app", "GET /keys/login/begin");
    assertEquals(
        List.of(login), new RouteTable(List.of(login, longer)).meantBy("GET /login", false));
    assertEquals(List.of(), new RouteTable(List.of(longer)).meantBy("GET /login", false));
  }

  @Test
  void ofTwoApplicationsARequestMeansTheNearer() {
    var routes = List.of(route("a/app", "GET /x/{a}"), route("b/app", "GET /x/{b}"));
    assertEquals("EXACT GET /x/{b}", resolve(routes, "b/test", "GET /x/1"));
    assertEquals("POSSIBLE GET /x/{a}, POSSIBLE GET /x/{b}", resolve(routes, "test", "GET /x/1"));
  }

  @Test
  void onlyAspNetOverlooksCaseAndDashes() {
    var routes = List.of(route("Orders.cs", "GET /Order/MyOrders"), route("a.py", "GET /Help"));
    assertEquals("EXACT GET /Order/MyOrders", resolve(routes, "test", "GET /order/my-orders"));
    assertEquals("EXTERNAL", resolve(routes, "test", "GET /help"));
  }

  @Test
  void aPersonsUrlMayBeAPageOrLieBelowAContextPath() {
    Definition served = route("Pets.java", "GET /api/pets/{id}");
    Definition page = route("routes.ts", "PAGE /pets/:id/edit");
    var table = new RouteTable(List.of(served, page));
    assertEquals(List.of(page), table.meantBy("GET /pets/7/edit", false));
    assertEquals(List.of(served), table.meantBy("https://example.org/clinic/api/pets/7", true));
  }

  @Test
  void whatATestServesIsNoGuessForAnother() {
    var routes = List.of(route("a_test.go", "GET /{key}"));
    assertEquals("POSSIBLE GET /{key}", resolve(routes, "a_test.go", "GET /x"));
    assertEquals("EXTERNAL", resolve(routes, "b_test.go", "GET /x"));
  }

  private static String resolve(List<Definition> routes, String from, String request) {
    var site = new Site(from, 1, request, SiteKind.CALL, Confidence.POSSIBLE, null, null);
    var outcomes = new ArrayList<String>();
    for (Site each : new RouteTable(routes).resolve(site)) {
      var target = routes.stream().filter(route -> route.id().equals(each.target())).findAny();
      outcomes.add(each.confidence() + target.map(route -> " " + route.name()).orElse(""));
    }
    return String.join(", ", outcomes);
  }

  private static Definition route(String path, String text) {
    var id = new DefinitionId(path, text.hashCode());
    return new Definition(
        id,
        text,
        text,
        DefinitionKind.ROUTE,
        Span.at(1),
        Signature.UNKNOWN,
        null,
        TestPaths.isTest(path) ? Trait.TEST.bit() : 0,
        "",
        List.of());
  }
}
