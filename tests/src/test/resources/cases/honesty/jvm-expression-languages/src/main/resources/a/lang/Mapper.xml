<mapper><if test="c.mapRow()"/></mapper>
