package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

class MacrosTest {
  @Test
  void argumentsAreBoundLikeOtherCode() {
    assertBindings(
        """
        --- src/lib.rs
        struct Disk; impl Disk { fn /*def size*/size(&self) -> u8 { 0 } }
        fn run(disk: Option<Disk>) {
            assert_eq!(1,
                format!("{n}", n = Disk./*to size*/size()));
            vec![Disk; 3][0]./*to size*/size();
            matches!(disk, Some(ref it) if it./*to size*/size() > 0);
            info!(target: "a", size = %Disk./*to size*/size(), "b");
            json!({ "size": Disk./*to size*/size() });
            stringify!(Disk.size());
        }
        """);
  }

  @Test
  void itemsInsideMacrosAreDeclared() {
    assertBindings(
        """
        --- src/lib.rs
        struct Pool; impl Pool { fn /*def get*/get(&self) {} }
        with_feature! { mod net; }
        lazy_static! { static ref SHARED: Pool = Pool; }
        thread_local!(static OWN: Pool = Pool);
        fn run() {
            net::/*to dial*/dial();
            SHARED./*to get*/get();
            OWN.with(|pool| pool./*to get*/get());
        }
        --- src/net.rs
        pub fn /*def dial*/dial() {}
        """);
  }

  @Test
  void callsInTemplatesAreOnlyPossible() {
    assertBindings(
        """
        --- src/lib.rs
        struct Log; impl Log { fn new() {} fn flush(&self) {} }
        fn write() {}
        macro_rules! /*def log*/log { ($to:expr) => {
            $crate::/*possible*/write();
            $to./*possible*/flush();
            Vec::/*external*/new();
        } }
        fn run() { /*to log*/log!(Log); }
        """);
  }

  @Test
  void typesAreRecoveredFromSyntaxThatIsAlmostRust() {
    assertBindings(
        """
        --- src/lib.rs
        template! { pub trait Graph { @section fn /*def size*/size(&self); } }
        fn run(graph: impl Graph) { graph./*to size*/size(); }
        """);
  }

  @Test
  void pinProjectionsGiveTheFields() {
    assertBindings(
        """
        --- src/lib.rs
        use std::pin::Pin;
        struct Inner;
        impl Inner { fn /*def poll*/poll(self: Pin<&mut Self>) {} fn /*def reset*/reset(&mut self) {} }
        pin_project! { struct Outer { #[pin] first: Inner, second: Inner } }
        fn run(outer: Pin<&mut Outer>) {
            let this = outer.project();
            this.first./*to poll*/poll();
            this.second./*to reset*/reset();
        }
        """);
  }

  @Test
  void handwrittenImplsOfTypesThatMacrosMakeAreFound() {
    assertBindings(
        """
        --- src/lib.rs
        mod ids {
            macro_rules! flags { ($($name:ident)*) => { pub struct Flags { $($name: bool),* } } }
            flags!(fast);
            newtype!(UserId, String);
            impl Flags { pub fn /*def flags*/check(&self) {} }
            impl UserId { pub fn /*def user*/check(&self) {} }
        }
        use ids::*;
        fn run(flags: &ids::Flags, user: UserId, name: String) {
            flags./*to flags*/check();
            user./*to user*/check();
            name./*external*/check();
        }
        """);
  }

  @Test
  void whatAMacroMayRewriteIsOnlyPossible() {
    assertBindings(
        """
        --- src/lib.rs
        fn /*def flush*/flush() -> u8 { 0 }
        struct Disk; impl Disk { fn flush(&self) {} fn sync(&self) {} }
        macro_rules! on { ($r:expr, $m:ident()) => { $r.$m() } }
        macro_rules! each { ($r:expr, $m:ident, $e:expr) => { $r.$m($e) } }
        macro_rules! chain { ($r:expr; $($t:tt)*) => { $r.$($t)* } }
        macro_rules! named { ($e:expr) => { stringify!($e) } }
        macro_rules! via { ($($t:tt)*) => { on!($($t)*) } }
        macro_rules! twice { ($e:expr) => { $e + $e } }
        macro_rules! say { ($($t:tt)*) => { println!($($t)*) } }
        fn run() {
            on!(Disk, /*possible*/flush());
            on!(Disk, /*possible*/sync());
            each!(Disk, /*possible*/sync,
                /*to flush*/flush());
            chain!(Disk; /*possible*/flush());
            named!(/*possible*/flush());
            via!(Disk, /*possible*/flush());
            dsl::sql!(/*possible*/flush());
            twice!(/*to flush*/flush());
            say!("{}", /*to flush*/flush());
        }
        """);
  }
}
