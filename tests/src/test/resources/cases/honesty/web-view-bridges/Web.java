class Web { void go(android.webkit.WebView v) { v.evaluateJavascript("onNativeReady()", null); v.loadUrl("javascript:refresh()"); } }
