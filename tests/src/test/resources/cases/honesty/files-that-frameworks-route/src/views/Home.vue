<template><p/></template>
