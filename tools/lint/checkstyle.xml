<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules keep the code small, plain and repeatable. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="450"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="ParameterName"/>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
    <module name="MethodLength"><property name="max" value="60"/></module>
    <module name="CyclomaticComplexity">
      <property name="max" value="15"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="MissingJavadocType"/>
    <module name="MissingJavadocMethod"><property name="id" value="apiDocs"/></module>
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="apiDocs"/>
      <property name="files" value="[\\/]src[\\/]test[\\/]|[\\/]internal[\\/]|[\\/]benchmarks[\\/]src[\\/]"/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="Math\.random\(|(?&lt;!/)ThreadLocalRandom"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="Pass randomness in, as a RandomGenerator or a seed."/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="\.formatted\(|to(Lower|Upper)Case\(\)"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="This depends on the user's locale: use Text.format or Locale.ROOT."/>
    </module>
    <module name="MatchXpath">
      <property name="query" value="//ANNOTATION[IDENT[@text='Property']][not(ANNOTATION_MEMBER_VALUE_PAIR/IDENT[@text='seed'])]"/>
      <message key="matchxpath.match" value="Give this property a seed, so that every run tries the same cases."/>
    </module>
  </module>
</module>
