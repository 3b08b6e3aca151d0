package dev.hookd.builder.lang.c;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.model.Trait;
import java.util.List;
import org.junit.jupiter.api.Test;

class CppTest {
  @Test
  void aDestructorIsNoCallOfItsClass() {
    var bound =
        assertBindings(
            """
            --- a.cc
            struct Lock {
              /*def make*/Lock(int a, int b) {}
              ~Lock() {}
            };
            void run() { /*to make*/Lock held(1, 2); }
            """);
    assertEquals(List.of("run"), bound.callersOf("Lock"));
  }

  @Test
  void aQualifiedBaseClassIsBuiltByItsInitializer() {
    assertBindings(
        """
        --- a.cc
        namespace db { struct Base {
          /*def make*/Base(int a) {} }; }
        struct Table : db::Base {
          Table(int a) : db::/*to make*/Base(a) {}
        };
        """);
  }

  @Test
  void aMethodDefinedOutOfLineSeesItsClass() {
    assertBindings(
        """
        --- cart.h
        namespace shop {
        int total();
        struct Priced { virtual int /*def priced*/net() = 0; };
        class API Cart : public Priced {
          int net() override;
          int total(int rate = 1);
        };
        }
        --- cart.cc
        #include "cart.h"
        using namespace shop;
        int shop::total() { return 0; }
        int Cart::/*def total*/total(int rate) { return /*to net*/net(); }
        int Cart::/*def net*//*inherits priced*/net() { return /*to total*/total(); }
        """);
  }

  @Test
  void conversionsConstnessAndArgumentLookupChooseAnOverload() {
    assertBindings(
        """
        --- a.cc
        struct Slice { Slice(const std::string& s) {} };
        void /*def int*/put(int a) {}
        void /*def char*/put(char a) {}
        void /*def slice*/put(const Slice& a) {}
        namespace other { struct Item {}; void /*def show*/show(Item item) {} }
        void show(int a) {}
        struct Box {
          int /*def open*/get() { return 0; }
          int /*def const*/get() const { return 0; }
          void /*def copy*/take(const Slice& s) {}
          void /*def move*/take(Slice&& s) {}
          int peek() const { return /*to const*/get(); }
        };
        template <class T> void run(std::string s, other::Item item, Box box, Slice slice, T any) {
          /*to int*/put(1);
          /*to char*/put(s[0]);
          /*to slice*/put(s.substr(1));
          /*possible*/put(any);
          /*to show*/show(item);
          box./*to open*/get();
          box./*to copy*/take(slice);
          box./*to move*/take(std::move(slice));
        }
        """);
  }

  @Test
  void typesFlowThroughSmartPointersContainersAndAuto() {
    assertBindings(
        """
        --- table.h
        class Table { struct Rep; Rep* rep_; void run(); };
        --- table.cc
        #include "table.h"
        struct Decoy { void ship() {} };
        struct Line { void /*def ship*/ship() {} };
        struct Table::Rep { std::map<int, std::unique_ptr<Line>> lines; Line* top GUARDED_BY(mu); };
        void Table::run() {
          for (auto& [id, line] : rep_->lines) line->/*to ship*/ship();
          rep_->lines.find(1)->second.get()->/*to ship*/ship();
          auto made = std::make_shared<Line>();
          (*made)./*to ship*/ship();
          static_cast<Line*>(nullptr)->/*to ship*/ship();
          rep_->top->/*to ship*/ship();
        }
        """);
  }

  @Test
  void aTestSeesItsFixture() {
    assertBindings(
        """
        --- a.cc
        void open() {}
        struct CartTest : testing::Test { void /*def open*/open() {} };
        TEST_F(CartTest, Opens) { /*to open*/open(); }
        """);
  }

  @Test
  void aTestMacroNamesItsBody() {
    var bound =
        assertBindings(
            """
        --- a.cc
        TEST(Cart, AddsTax) { /*external*/total(); }
        """);
    assertEquals(List.of("TEST(Cart, AddsTax)"), bound.callersOf("total"));
    assertTrue(bound.definition("TEST(Cart, AddsTax)").is(Trait.TEST));
  }

  @Test
  void macrosMayDeclareMembersAndNameFixtures() {
    assertBindings(
        """
        --- re.h
        class Re {
         public:
          DECLARE_PARSER(unsigned short, ushort);
          bool match(int c) const;
          bool run();
        };
        #include "re-inl.h"
        --- re-inl.h
        inline bool Re::/*def match*/match(int c) const { return true; }
        --- re.cc
        #include "re.h"
        DEFINE_FLAG(int, size, 8, "how many");
        namespace tests {
        typedef void Step(int);
        Step step;
        struct Suite { void /*def check*/check(Step* s) {} };
        struct Decoy { void check(Step* s) {} };
        OUR_TEST(Suite, matches) { /*to check*/check(/*to step*/step); Re()./*to match*/match(1); }
        void /*def step*/step(int) {}
        }
        bool Re::/*def parse*/parse_ushort() { return true; }
        bool Re::run() { return /*to parse*/parse_ushort(); }
        """);
  }

  @Test
  void typesFlowThroughVariantsAndAlgorithms() {
    assertBindings(
        """
        --- a.cpp
        struct User { void /*def greet*/greet() const {} };
        struct Decoy { void greet() const {} };
        void run(std::variant<User, int> one, std::vector<User> all) {
          std::get<User>(one)./*to greet*/greet();
          std::for_each(all.begin(), all.end(), [](auto& each) { each./*to greet*/greet(); });
        }
        """);
  }

  @Test
  void aMacroMayEndAClassesNameStandForATypeOrBeHandedOn() {
    assertBindings(
        """
        --- a.cpp
        struct Table { bool /*def check*/check() const { return true; } };
        struct Field FINAL_CLASS : private Table { bool verify() { return /*to check*/check(); } };
        #define CHECKED_TABLE Table
        #define /*def item*/ITEM(name) count(name);
        CHECKED_TABLE parse();
        void run() {
          parse()./*possible*/check();
          ALL_TYPES(/*to item*/ITEM)
        }
        """);
  }

  @Test
  void aMacroMayWrapAResultOrOpenANamespace() {
    assertBindings(
        """
        --- api.h
        DECLARE(const char *)
        version(void);
        --- api.c
        #include "api.h"
        DECLARE(const char *)
        /*def version*/version(void) { return ""; }
        --- text.h
        TEXT_BEGIN_NAMESPACE
        inline void format() {}
        TEXT_END_NAMESPACE
        --- a.cpp
        #include "api.h"
        #include "text.h"
        #define OPEN namespace xml { namespace impl {
        #define CLOSE } }
        OPEN
        void /*def parse*/parse() {}
        CLOSE
        void run() {
          xml::impl::/*to parse*/parse();
          /*to version*/version();
          text::/*possible*/format();
        }
        """);
  }

  @Test
  void anUnseenBaseMayHideAFreeFunction() {
    assertBindings(
        """
        --- a.cpp
        #include <QWidget>
        void /*def update*/update() {}
        struct Pane : QWidget { void show() { /*possible*/update(); } };
        struct Plain { void show() { /*to update*/update(); } };
        struct Fixture : testing::Test { void show() { /*to update*/update(); } };
        """);
  }
}
