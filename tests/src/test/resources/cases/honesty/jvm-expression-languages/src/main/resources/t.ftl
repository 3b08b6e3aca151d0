<#if cart.emptyNow>x</#if>
