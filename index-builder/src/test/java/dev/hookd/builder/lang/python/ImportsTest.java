package dev.hookd.builder.lang.python;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Modules, source roots and re-exports. */
class ImportsTest {
  @Test
  void relativeImportsClimbPackages() {
    assertBindings(
        """
        --- app/__init__.py
        from . import tax
        --- app/tax.py
        def /*def vat*/vat(): ...
        --- app/shop/cart.py
        from ..tax import vat as levy
        from .. import tax
        import app.tax
        /*to vat*/levy()
        tax./*to vat*/vat()
        app.tax./*to vat*/vat()
        """);
  }

  @Test
  void wildcardsObeyAllAndUnderscores() {
    assertBindings(
        """
        --- lib/__init__.py
        from .listed import *
        from .plain import *
        --- lib/listed.py
        __all__ = ["shown"]
        __all__ += ["_added"]
        def /*def shown*/shown(): ...
        def _added(): ...
        def /*def hidden*/hidden(): ...
        --- lib/plain.py
        def /*def public*/public(): ...
        def /*def private*/_private(): ...
        --- main.py
        from lib import *
        /*to shown*/shown()
        /*to public*/public()
        /*possible*/hidden()
        /*possible*/_private()
        """);
  }

  @Test
  void cyclesOfImportsEnd() {
    assertBindings(
        """
        --- a.py
        from b import *
        from b import lost
        def /*def fa*/fa(): /*to fb*/fb()
        --- b.py
        from a import *
        from a import lost
        def /*def fb*/fb(): /*to fa*/fa(); /*possible*/lost()
        """);
  }

  @Test
  void testsFindAPackageUnderSrc() {
    assertBindings(
        """
        --- src/shop/__init__.py
        def /*def total*/total(): ...
        --- tests/unit/test_shop.py
        from shop import total
        /*to total*/total()
        """);
  }

  @Test
  void aManifestNamesTheRootOfANamespacePackage() {
    assertBindings(
        """
        --- pyproject.toml
        [tool.setuptools.packages.find]
        where = ["lib"]
        --- lib/acme/billing.py
        def /*def bill*/bill(): ...
        --- tools/run.py
        from acme.billing import bill
        /*to bill*/bill()
        """);
  }

  @Test
  void eachProjectOfAMonorepoPrefersItsOwnPackage() {
    assertBindings(
        """
        --- services/api/pyproject.toml
        --- services/api/app/__init__.py
        def /*def api*/start(): ...
        --- services/api/tests/test_app.py
        from app import start
        from acme.core import connect
        /*to api*/start()
        /*to connect*/connect()
        --- services/worker/pyproject.toml
        --- services/worker/app/__init__.py
        def /*def worker*/start(): ...
        --- services/worker/tests/test_app.py
        from app import start
        /*to worker*/start()
        --- libs/core/pyproject.toml
        --- libs/core/src/acme/core/__init__.py
        def /*def connect*/connect(): ...
        """);
  }

  @Test
  void aNamespacePackageSpansProjects() {
    assertBindings(
        """
        --- one/pyproject.toml
        --- one/src/acme/one.py
        from acme import two
        two./*to two*/run()
        --- two/pyproject.toml
        --- two/src/acme/two.py
        def /*def two*/run(): ...
        """);
  }

  @Test
  void aModuleInAPackageHidesNoLibrary() {
    assertBindings(
        """
        --- app/__init__.py
        --- app/json.py
        def /*def own*/loads(text): ...
        --- app/main.py
        import json
        json./*external*/loads("")
        """);
  }

  @Test
  void aFolderOfScriptsHidesNoLibraryButFindsItsOwnFiles() {
    assertBindings(
        """
        --- docker/helper.py
        def /*def helper*/from_env(): ...
        --- docker/build.py
        import docker, helper
        docker./*external*/from_env()
        helper./*to helper*/from_env()
        """);
  }

  @Test
  void aModuleThatOnlyAChangedPathCouldFindIsPossible() {
    assertBindings(
        """
        --- scripts/release.py
        def /*def bump*/bump(): ...
        --- tests/test_release.py
        from release import bump
        /*possible*/bump()
        """);
  }

  @Test
  void aPackagesModuleThatAScriptPutsOnThePathIsPossible() {
    assertBindings(
        """
        --- shop/__init__.py
        --- shop/prices.py
        def total(): pass
        --- scripts/report.py
        import sys
        sys.path.insert(0, "shop")
        from prices import total
        /*possible*/total()
        """);
  }

  @Test
  void aNameThatAModuleMakesLazilyIsPossible() {
    var program =
        assertBindings(
            """
        --- lib/__init__.py
        def __getattr__(name): ...
        --- lib/impl.py
        def /*def work*/work(): ...
        --- main.py
        from lib import work as job
        import importlib
        job()
        importlib.import_module("lib.impl")./*possible*/work()
        """);
    assertEquals(List.of("", ""), program.callersOf("work"));
  }

  @Test
  void typeCheckingImportsCountBeforeTheirStandIns() {
    assertBindings(
        """
        --- model.py
        class Order:
            def /*def pay*/pay(self): ...
        --- main.py
        from typing import TYPE_CHECKING
        if TYPE_CHECKING:
            from model import Order
        else:
            Order = object
        def run(order: "Order"):
            order./*to pay*/pay()
        """);
  }

  @Test
  void aFallbackForALibraryIsPossible() {
    assertBindings(
        """
        --- compat.py
        try:
            from fast import parse
        except ImportError:
            def /*def slow*/parse(): ...
        /*possible*/parse()
        """);
  }

  @Test
  void aStubFileTypesItsSourceAndTheSourceIsTheTarget() {
    assertBindings(
        """
        --- db.py
        class Cursor:
            def /*def fetch*/fetch(self): ...
        def /*def connect*/connect(name):
            return _registry[name]
        --- db.pyi
        class Cursor:
            def fetch(self) -> int: ...
        def connect(name: str) -> Cursor: ...
        --- native.pyi
        def /*def native*/crunch() -> None: ...
        --- main.py
        import db, native
        db./*to connect*/connect("a")./*to fetch*/fetch()
        native./*to native*/crunch()
        """);
  }

  @Test
  void theMethodsOfAFallbackClassArePossible() {
    assertBindings(
        """
        --- old.py
        class Pod:
            @staticmethod
            def /*def load*/load(): ...
        --- main.py
        try:
            from vendor import Pod
        except ImportError:
            from old import Pod
        Pod./*possible*/load()
        """);
  }

  @Test
  void aPackageComesBeforeAFolderOfTestsWithItsName() {
    assertBindings(
        """
        --- src/shop/__init__.py
        --- src/shop/util.py
        def /*def real*/tidy(): ...
        --- tests/shop/util.py
        def /*def decoy*/tidy(): ...
        --- tests/test_util.py
        from shop.util import tidy
        /*to real*/tidy()
        """);
  }

  @Test
  void aModuleNamedAfterALibraryImportsTheLibrary() {
    assertBindings(
        """
        --- requirements.txt
        redis>=5
        --- src/acme/redis.py
        import redis
        def /*def own*/from_url(url):
            redis./*external*/from_url(url)
        """);
  }

  @Test
  void setupScriptsNameRootsToo() {
    assertBindings(
        """
        --- setup.py
        setup(package_dir={"": "lib"})
        --- lib/single.py
        def /*def only*/only(): ...
        --- bin/run.py
        import single
        single./*to only*/only()
        """);
  }

  @Test
  void anImportThatNothingExplainsCastsDoubtOnItsOwnNamesOnly() {
    var program =
        assertBindings(
            """
            --- lib/impl/screens.py
            class Console: ...
            def paint(): ...
            op = 1
            --- use.py
            from display import Console, op, paint
            /*possible*/paint()
            op./*external*/add_column()
            class Plain(Console):
                def __init__(self, other):
                    super().__init__()
                    self.wrapped = other.__init__
            """);

    assertEquals(List.of(), program.callersOf("__init__"));
    assertEquals(
        List.of("Plain.__init__"),
        program.callersOf("Console").stream().filter(caller -> caller.contains(".")).toList());
  }

  @Test
  void aModuleThatTwoOtherProjectsHaveIsUndecided() {
    assertBindings(
        """
        --- one/pyproject.toml
        --- two/pyproject.toml
        --- one/src/util.py
        def /*def one*/helper(): pass
        --- two/src/util.py
        def /*def two*/helper(): pass
        --- two/tests/test_util.py
        from util import helper
        /*to two*/helper()
        --- scripts/run.py
        import util
        from util import helper
        util./*possible*/helper()
        /*possible*/helper()
        """);
  }
}
