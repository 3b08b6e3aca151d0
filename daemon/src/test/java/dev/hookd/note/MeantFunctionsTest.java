package dev.hookd.note;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hookd.calls.SampleRepository;
import dev.hookd.host.Event;
import dev.hookd.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Which functions the paths, stack traces, URLs and names in a request mean. "¶" stands for a
 * line's end.
 */
class MeantFunctionsTest {
  private static final Pattern HEADING = Pattern.compile("(?m)^(\\S+)  (?:function|method|constr)");

  private static SampleRepository repository;

  @BeforeAll
  static void index(@TempDir Path folder) throws IOException {
    repository =
        new SampleRepository(
            folder,
            """
            --- app/(main)/[id]/[[...rest]]/page.ts
            export function render() {}
            export function load() { return [1].map(() => 2); }
            --- my dir/tax rates.py
            def levy(): pass
            --- tax/bill.py
            def gross(): pass
            def refund(): pass
            --- store/feed.go
            package store
            func Create() {}
            func Refresh() {}
            func serve() {}
            --- src/shop/Cart.java
            package shop;
            class Cart {
              Cart() {}
              void add() {}
              void total() {}
            }
            --- src/cart.rs
            fn add() {}
            fn total() {}
            --- lib/cart.rb
            def add; end
            def total; end
            def pay; end
            def pay!; end
            def paid?; end
            def fee; end
            def fee=(value); end
            --- web/edit.js
            function save() {}
            function fix() {}
            function signin() { mailOut(); }
            function mailOut() {}
            --- app/PageRepo.php
            <?php class PageRepo {
              function destroy() {} }
            class PageController {
              function update() {} }
            --- server.py
            from flask import Flask
            app = Flask(__name__)
            @app.route("/settings")
            def settings(): pass
            @app.route("/api/pets/<id>")
            def pet(id): pass
            --- Shop/Till.cs
            class Till {
              void Open() {}
              void Close() {}
            }
            """);
  }

  @AfterAll
  static void close() {
    repository.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '%',
      textBlock =
          """
          fix app/(main)/[id]/[[...rest]]/page.ts:2                                    => load
          fix [this](app/(main)/[id]/[[...rest]]/page.ts#L1)                           => render
          fix "my dir/tax rates.py", line 1                                            => levy
          fix tax rates.py:1                                                           => levy
          Error¶  at load (/srv/app/(main)/[id]/[[...rest]]/page.ts:1:5)               => load
          Error¶  at /srv/app/(main)/[id]/[[...rest]]/page.ts:2:5                      => load
          Error¶  at Object.<anonymous> (/srv/app/(main)/[id]/[[...rest]]/page.ts:1:5) => render
          Error¶  File "/srv/tax/bill.py", line 1, in refund                           => refund
          Error¶  File "/srv/tax/bill.py", line 1, in since_removed                    => %%
          Error¶  File "/srv/tax/bill.py", line 2, in <lambda>                         => refund
          panic¶a.io/store.Refresh.func1(0xc0, {0x1})¶\t/go/store/feed.go:2 +0x2a      => Refresh
          panic¶net/http.(*conn).serve(0xc0)¶\t/go/net/http/server.go:100 +0x2a        => %%
          Error¶\tat shop.Cart.total(Cart.java:3)                                      => Cart.total
          Error¶\tat app//shop.Cart.lambda$add$0(Cart.java:5)                          => Cart.add
          Error¶\tat org.library.Cart.total(Cart.java:5)                               => %%
          panic¶   3: shop::cart::total¶      at ./src/cart.rs:1:5                     => total
          Error¶\tfrom /srv/lib/cart.rb:1:in 'block in Object#total'                   => total
          Error¶   at Shop.Till.Close() in /src/Shop/Till.cs:line 2                    => Till.Close
          tax/bill.py:1: in refund                                                     => refund
          lib/cart.rb:1:in 'Object#paid?'                                              => paid?
          Error¶ at shop.Cart.add(Cart.java:4)¶Caused by: E¶ at shop.Cart.total(Cart.java:5) => Cart.total Cart.add
          panicked at /home/u/.cargo/registry/src/x/rocket-0.5/src/cart.rs:1:9         => %%
          panicked at /home/u/.cargo/registry/src/x/repo-0.5/src/cart.rs:1:9           => add
          Warning in /venv/site-packages/other/tax/bill.py:1                           => %%
          Warning in /venv/site-packages/tax/bill.py:1                                 => gross
          """)
  void aPlaceMeansItsFunctionAndAFrameTheOneThatItNames(String prompt, String functions) {
    assertAbout(functions, repository.prompt(prompt.replace('¶', '\n')));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          Who calls `pay!`?                             => pay!
          Who calls pay?                                => pay
          Who calls paid?                               => paid?
          Explain `fee=`                                => fee=
          Who calls $pageRepo->destroy()                => PageRepo.destroy
          PageController@update gives a 500             => PageController.update
          page#update gives a 500                       => PageController.update
          How does signin reach mailOut?                => signin mailOut
          fix(auth): handle expired tokens              => ''
          Call to save() on null at app/PageRepo.php:2  => PageRepo.destroy
          http://localhost:5000/settings is blank       => settings
          https://staging.repo.io/settings is blank     => settings
          https://acme.example/api/pets/3 is blank      => pet
          Adding https://www.example.com/settings fails => ''
          /settings                                     => ''
          """)
  void aWordMeansNoMereNamesake(String prompt, String functions) {
    assertAbout(functions, repository.prompt(prompt));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          grep -rl 'def pay!' .  => pay!
          grep -rlF 'pay!' .     => pay!
          grep -rl 'paid?' .     => paid?
          grep -rlw paid .       => paid?
          grep -rl 'def fee=' .  => fee=
          grep -rl 'def fee' .   => fee
          """)
  void aSearchKeepsTheMarkOfARubyName(String command, String functions) throws IOException {
    assertAbout(functions, repository.run(command));
  }

  private static void assertAbout(String functions, Event event) {
    String note = new Notes(() -> Settings.DEFAULT).answer(event, repository).note();
    assertEquals(
        functions,
        HEADING.matcher(note).results().map(one -> one.group(1)).collect(joining(" ")),
        note);
  }
}
