<#if item.votes gt 0>liked</#if>
