package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

class TraitsTest {
  @Test
  void concreteReceiversReachTheImplAndGenericOnesTheTrait() {
    assertBindings(
        """
        --- src/lib.rs
        trait /*def shape*/Shape {
            fn /*def area*/area(&self) -> u32;
            fn /*def twice*/twice(&self) -> u32 { self./*to area*/area() }
        }
        struct /*inherits shape*/Square;
        impl Shape for Square {
            fn /*def square*//*inherits area*/area(&self) -> u32 { 1 }
        }
        fn run<S>(a: Square, b: &S, c: Box<dyn Shape>, d: impl Shape + Send) where S: Shape {
            a./*to square*/area();
            a./*to twice*/twice();
            b./*to area*/area();
            c./*to area*/area();
            d./*to area*/area();
            Shape::/*to square*/area(&a);
            <Square as Shape>::/*to square*/area(&a);
        }
        """);
  }

  @Test
  void onlyTraitsInScopeCount() {
    assertBindings(
        """
        --- src/lib.rs
        mod a { pub trait A { fn /*def a*/go(&self) {} } impl<T> A for T {} }
        mod b { pub trait B { fn go(&self) {} } impl<T> B for T {} }
        use a::A as _;
        fn run(text: String) { text./*to a*/go(); }
        """);
  }

  @Test
  void libraryTraitsAreScopedToo() {
    assertBindings(
        """
        --- src/lib.rs
        use std::fmt;
        #[derive(Debug, Hash)]
        struct Inner;
        impl Inner { fn /*def hash*/hash(&self) {} fn run(&mut self) { self./*to hash*/hash(); } }
        struct Outer(Inner);
        impl fmt::Display for Inner { fn /*def display*/fmt(&self, f: &mut fmt::Formatter) {} }
        impl fmt::Display for Outer {
            fn fmt(&self, f: &mut fmt::Formatter) { self.0./*to display*/fmt(f) }
        }
        """);
  }

  @Test
  void argumentsAndLaterUsesChooseTheImpl() {
    assertBindings(
        """
        --- src/lib.rs
        struct A; struct B; struct C;
        impl From<A> for C { fn /*def a*/from(a: A) -> C { C } }
        impl From<B> for C { fn /*def b*/from(b: B) -> C { C } }
        impl From<A> for String { fn /*def text*/from(a: A) -> String { todo!() } }
        impl Default for A { fn /*def default*/default() -> A { A } }
        fn take(a: A) {}
        fn run() {
            C::/*to b*/from(B);
            Some(A).map(C::/*to a*/from);
            String::/*external*/from("");
            String::/*possible*/from(mystery!());
            let later = Default::/*to default*/default();
            take(later);
        }
        """);
  }

  @Test
  void dereferencesThroughPointersAndOwnImpls() {
    assertBindings(
        """
        --- src/lib.rs
        use std::{cell::RefCell, ops::Deref, rc::Rc, sync::{Arc, Mutex}};
        struct Cart;
        impl Cart { fn /*def clear*/clear(&self) {} }
        impl Clone for Cart { fn /*def clone*/clone(&self) -> Self { Cart } }
        struct Handle;
        impl Deref for Handle { type Target = Cart; fn deref(&self) -> &Cart { &Cart } }
        fn run(a: Rc<RefCell<Cart>>, b: Arc<Mutex<Box<Cart>>>, c: &Handle, d: Arc<Cart>) {
            a.borrow_mut()./*to clear*/clear();
            b.lock().unwrap()./*to clear*/clear();
            c./*to clear*/clear();
            (*c)./*to clone*/clone();
            d./*external*/clone();
        }
        """);
  }

  @Test
  void implsAreToldApartByArgumentsAndFoundThroughAliases() {
    assertBindings(
        """
        --- src/lib.rs
        struct Id<T>(T);
        type Small = Id<u8>;
        impl Small { fn /*def small*/show(&self) {} }
        impl Id<String> { fn /*def text*/show(&self) {} }
        impl<T: std::borrow::Borrow<u8>> Id<T> { fn /*def any*/size(&self) {} }
        fn run(a: Id<u8>) {
            a./*to small*/show();
            a./*to any*/size();
            Id(String::new())./*to text*/show();
        }
        """);
  }

  @Test
  void associatedTypesFollowImplsAndBounds() {
    assertBindings(
        """
        --- src/lib.rs
        trait Part { fn /*def part*/fit(&self); }
        trait Maker { type Made: Part; fn make(&self) -> Self::Made; }
        struct Bolt; struct Lathe;
        impl Part for Bolt { fn /*def bolt*/fit(&self) {} }
        impl Maker for Lathe { type Made = Bolt; fn make(&self) -> Bolt { Bolt } }
        fn made<M: Maker>(maker: M) -> M::Made {
            maker.make()./*to part*/fit();
            maker.make()
        }
        fn run() { made(Lathe)./*to bolt*/fit(); }
        """);
  }

  @Test
  void implsOfOtherCratesTraitsAreFound() {
    assertBindings(
        """
        --- src/lib.rs
        struct Row;
        impl serde::Serialize for Row { fn /*def row*/serialize(&self) {} }
        fn run<T: serde::Serialize>(row: Row, other: T) {
            row./*to row*/serialize();
            other./*external*/serialize();
            serde::Serialize::/*possible*/serialize(&row);
        }
        """);
  }

  @Test
  void cyclesOfAliasesSupertraitsAndTargetsEnd() {
    assertBindings(
        """
        --- src/lib.rs
        type A = B; type B = Vec<A>;
        trait P: Q { fn /*def p*/go(&self); } trait Q: P {}
        struct Loop<T>(T);
        impl<T> std::ops::Deref for Loop<T> { type Target = Loop<(T, T)>; }
        impl<T> Q for T where (T, T): Q {}
        fn run(a: A, q: &dyn Q, l: Loop<u8>) {
            a.len();
            q./*to p*/go();
            l./*possible*/go();
        }
        """);
  }

  @Test
  void associatedTypesKeepTheirTraitsArguments() {
    assertBindings(
        """
        --- src/lib.rs
        struct Row; impl Row { fn /*def go*/go(&self) {} }
        fn run(rows: Vec<Row>, at: usize) { rows.get(at).unwrap()./*to go*/go(); }
        """);
  }

  @Test
  void implsForTraitObjectsDifferByTheirMarkers() {
    assertBindings(
        """
        --- src/lib.rs
        trait Sink {}
        impl dyn Sink { fn /*def plain*/open(&self) {} }
        impl dyn Sink + Send { fn /*def sent*/open(&self) {} }
        fn run(a: &dyn Sink, b: &(dyn Sink + Send)) {
            a./*to plain*/open();
            b./*to sent*/open();
        }
        """);
  }

  @Test
  void anIteratorsOwnMethodsBeatExtensionsWithUncheckedBounds() {
    assertBindings(
        """
        --- src/lib.rs
        trait StreamExt { fn map(self) {} }
        impl<S: futures::Stream> StreamExt for S {}
        fn run(all: Vec<u8>) { all.iter()./*external*/map(|n| n); }
        """);
  }

  @Test
  void implsThatMacrosMayWriteDoNotHideOthers() {
    assertBindings(
        """
        --- src/lib.rs
        trait Zero {}
        struct Cell<T>(T);
        impl<T: Zero> Cell<T> { fn /*def reset*/reset(&self) {} }
        impl From<MadeByMacro> for Cell<u8> { fn from(it: MadeByMacro) -> Self {} }
        impl From<bool> for Cell<u8> { fn /*def from*/from(it: bool) -> Self {} }
        fn run() { Cell::<u8>::/*to from*/from(true)./*to reset*/reset(); }
        """);
  }
}
