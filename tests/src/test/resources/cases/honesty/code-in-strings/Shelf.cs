public class Shelf { public string Label() => ""; void Show() { Label(); } }
