partial class ND { public override void Nod() {} }
